// The panels at the foot of the page: mistakes and warnings, the targets, and what a save did.
const MOST_PROBLEMS_SHOWN = 100;
const QUIET_NOTICE_MILLISECONDS = 6000;
const find = (selector) => document.querySelector(selector);
// `effect` and `errors` hold what was closed, so that something new opens the panel again.
const panels = { warningsOpen: false, findingsOpen: false, effect: null, errors: null };
let latest = null;
let effectFade = null;

export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

export function openWarnings() {
  panels.warningsOpen = true;
}

export function drawNotices(view) {
  latest = view;
  drawProblems(view);
  drawFindings(view);
  drawEffect(view);
}

const errorsOf = (view) => view.problems.filter((each) => each.severity === "error");
const errorsKey = (view) => JSON.stringify(errorsOf(view));
const effectKey = ({ changes }) => JSON.stringify([
  changes.edit, Object.values(changes.targets)[0].map((each) => each.kind + each.target).sort(),
]);

function drawProblems(view) {
  const { words } = view;
  const errors = errorsOf(view);
  if (!errors.length) panels.errors = null;
  const warnings = view.problems.filter((each) => each.severity === "warning");
  warnings.sort((one, other) => other.new - one.new);
  const listed = [
    ...(panels.errors === errorsKey(view) ? [] : errors), ...(panels.warningsOpen ? warnings : []),
  ];
  const label = errors.length
    ? words.say("errors", { count: errors.length })
    : words.say("warnings", { count: warnings.length });
  Object.assign(find("#warnings"), {
    hidden: !view.problems.length,
    className: errors.length ? "bad" : "",
    textContent: label,
    ariaExpanded: listed.length > 0,
  });
  const panel = find("#problems");
  panel.hidden = !listed.length;
  panel.className = `panel ${errors.length ? "error" : "warning"}`;
  const heading = [label, view.outdated && words.say("outdated")];
  panel.querySelector("h2").textContent = heading.filter(Boolean).join(" · ");
  panel.lastElementChild.replaceChildren(...listed.slice(0, MOST_PROBLEMS_SHOWN).map((problem) => {
    const text = element("pre", { className: problem.severity, textContent: problem.text });
    if (problem.new && problem.severity === "warning") text.dataset.new = words.say("new");
    return text;
  }));
}

function drawFindings({ words, findings, missed }) {
  const concerns = findings?.filter((each) => each.level === "concern").length;
  const state = missed ? "missed" : concerns ? "concerns" : "sound";
  Object.assign(find("#targets"), {
    hidden: !findings,
    className: { missed: "bad", concerns: "", sound: "good" }[state],
    textContent: findings ? words.say(`targets.${state}`, { count: missed || concerns }) : "",
    ariaExpanded: panels.findingsOpen,
  });
  const panel = find("#findings");
  panel.hidden = !panels.findingsOpen || !findings;
  const lines = (findings ?? []).map(({ level, title, text, advice }) => (
    line(level, words.say(`report.levels.${level}`), title, `. ${text} ${advice}`)
  ));
  if (!lines.length) lines.push(element("p", { textContent: words.say("targets.nothing") }));
  panel.lastElementChild.replaceChildren(...lines);
}

function drawEffect(view) {
  const { words, changes } = view;
  const panel = find("#effect");
  panel.hidden = !changes || panels.effect === effectKey(view);
  const listed = panel.hidden ? [] : changes.targets[words.language];
  if (panel.hidden || listed.length) {
    clearTimeout(effectFade);
    effectFade = null;
  } else {
    effectFade ??= setTimeout(closeEffect, QUIET_NOTICE_MILLISECONDS);
  }
  if (panel.hidden) return;
  const count = (kind) => listed.filter((each) => each.kind === kind).length;
  const told = ["broke", "mended"].filter(count).map(
    (kind) => words.say(`effect.${kind}`, { count: count(kind) }),
  );
  panel.className = `panel ${count("broke") ? "error" : listed.length ? "mended" : "quiet"}`;
  panel.querySelector("h2").textContent = told.join(" ") || words.say("effect.neither");
  const lines = listed.map(({ kind, target, players, detail }, place) => {
    const paragraph = line(kind, words.say(`effect.labels.${kind}`), target, ` (${players})`);
    // The first is the likeliest cause of the rest, so only it is told in full.
    if (detail && !place) paragraph.append(element("span", { className: "detail", textContent: detail }));
    return paragraph;
  });
  panel.lastElementChild.replaceChildren(...lines);
}

function line(level, label, title, text) {
  const paragraph = element("p", {});
  const tag = element("span", { className: `level ${level}`, textContent: label });
  paragraph.append(tag, " ", element("b", { textContent: title }), text);
  return paragraph;
}

function change(update) {
  Object.assign(panels, update);
  drawNotices(latest);
}

function closeEffect() {
  if (latest.changes) change({ effect: effectKey(latest) });
}

function closeProblems() {
  change({ warningsOpen: false, errors: errorsKey(latest) });
}

find("#warnings").onclick = () => {
  if (find("#problems").hidden) change({ warningsOpen: true, errors: null });
  else closeProblems();
};
find("#targets").onclick = () => change({ findingsOpen: !panels.findingsOpen });
find("#problems > button").onclick = closeProblems;
find("#findings > button").onclick = () => change({ findingsOpen: false });
find("#effect > button").onclick = closeEffect;
