// Keeps the page in step with the server's news and with the controls.
import { drawEnlarged, drawTiles, flash, nameOf } from "/preview-cards.js";
import { fetchPictures } from "/preview-pictures.js";
import { Words, folded } from "/preview-words.js";

const TYPES = ["resource", "upgrade", "catch", "crew", "ship"];
const MOST_CHANGES_NAMED = 6;
const MOST_PROBLEMS_SHOWN = 100;
const find = (selector) => document.querySelector(selector);
const controls = find("#controls").elements;
const dialog = find("#enlarged");
const news = { problems: [] };
const page = { connected: true, warningsOpen: false, enlarged: null, changed: [], shown: [] };
let source = null;
let changesFade = null;

function listen() {
  source = new EventSource("/news");
  source.onmessage = (message) => receive(JSON.parse(message.data));
  source.onerror = () => {
    page.connected = false;
    draw();
  };
}

function receive(parts) {
  if (!Object.keys(parts).length) return;
  if (parts.deck && news.deck) noteChanges(news.deck.cards, parts.deck.cards);
  if (parts.style && news.style && parts.style !== news.style) restyle(parts.style);
  if (parts.problems?.some((each) => each.new && each.severity === "warning")) {
    page.warningsOpen = true;
  }
  Object.assign(news, parts);
  page.connected = true;
  draw();
}

function noteChanges(before, after) {
  const looks = (card) => JSON.stringify([card.pictures, card.copies]);
  const old = new Map(before.map((card) => [card.id, looks(card)]));
  const changed = after.filter((card) => old.get(card.id) !== looks(card));
  if (!changed.length) return;
  page.changed = changed.length > MOST_CHANGES_NAMED ? [] : changed;
  page.changed.forEach((card) => flash(card.id));
  clearTimeout(changesFade);
  changesFade = setTimeout(() => {
    page.changed = [];
    draw();
  }, 8000);
}

// The old sheet stays until the new one has loaded, so nothing moves.
function restyle(version) {
  const old = [...document.querySelectorAll("link[rel=stylesheet]")];
  const link = element("link", { rel: "stylesheet", href: `/style.css?${version}` });
  link.onload = () => old.forEach((each) => each.remove());
  document.head.append(link);
}

function draw() {
  if (!news.words) return;
  const view = currentView();
  page.shown = view.cards.filter(matcher(view));
  drawHeader(view);
  drawControls(view.words);
  drawTiles(view, new Set(page.shown));
  drawProblems(view.words);
  drawChanges(view.words);
  const enlarged = view.cards.find((card) => card.id === page.enlarged);
  if (enlarged) drawEnlarged(dialog, enlarged, view);
  if (enlarged && !dialog.open) dialog.showModal();
  if (!enlarged) dialog.close();
  // An open dialog covers the rest of the page, and a mistake must still be seen.
  const top = enlarged ? dialog : document.body;
  if (find(".notices").parentElement !== top) top.append(find(".notices"));
  fetchPictures();
}

function currentView() {
  const all = Object.keys(news.words);
  const chosen = all.find((each) => each === controls.language.value);
  const preferred = navigator.languages.flatMap((each) => [each, each.split("-")[0]]);
  const language = chosen ?? preferred.find((each) => all.includes(each)) ?? all[0];
  return {
    words: new Words(language, news.words[language]),
    languages: chosen ? [chosen] : all,
    players: controls.players.value,
    cards: news.deck?.cards ?? [],
    problems: news.problems,
    figures: news.run?.figures[controls.players.value || "all"] ?? {},
  };
}

function matcher(view) {
  const sought = folded(controls.search.value).split(/\s+/).filter(Boolean);
  const type = controls.type.value;
  return (card) => (!type || card.type === type)
    && (!view.players || card.copies?.[view.players] !== 0)
    && sought.every((word) => folded(`${card.text} ${nameOf(card, view.words)}`).includes(word));
}

function drawHeader({ words, languages, players }) {
  const root = document.documentElement;
  root.lang = words.language;
  root.style.setProperty("--faces", languages.length);
  const [across, down] = news.deck?.safe ?? [0, 0];
  root.style.setProperty("--safe", `${100 * down}% ${100 * across}%`);
  document.body.classList.toggle("guides", controls.guides.checked);
  document.body.dataset.playing = news.playing ?? "";
  find("#title").textContent = news.deck?.title ?? "musket-print";
  document.title = `${find("#title").textContent} · ${words.say("title")}`;
  find("#edition").textContent = news.deck?.edition ?? "";
  const faces = page.shown.filter((card) => card.copies);
  const copies = faces.reduce((sum, card) => sum + card.copies[players || 4], 0);
  find("#count").textContent = news.deck
    ? `${words.say("cards", { count: faces.length })}, ${words.say("in_all", { count: copies })}`
    : "";
  const games = { count: news.run?.games[players || "all"] };
  find("#games").textContent = news.playing ? words.say(`games.${news.playing}`, games) : "";
  const status = page.connected ? "live" : "stopped";
  Object.assign(find("#status"), { className: status, textContent: words.say(status) });
  Object.assign(find("#nothing"), {
    hidden: page.shown.length > 0,
    textContent: words.say(news.deck ? "no_match" : "no_cards"),
  });
  find("#explanation").hidden = !news.run;
}

function drawControls(words) {
  for (const each of document.querySelectorAll("[data-word]")) {
    each.textContent = words.say(each.dataset.word);
  }
  for (const each of document.querySelectorAll("[data-label]")) {
    each.ariaLabel = each.title = words.say(each.dataset.label);
  }
  controls.search.placeholder = controls.search.ariaLabel = words.say("search");
  const types = TYPES.map((type) => [type, words.say(`terms.${type}`)]);
  const counts = [2, 3, 4].map((count) => [count, words.say("players", { count })]);
  const languages = Object.entries(news.words).map(([code, entries]) => [code, entries.language]);
  fillSelect(controls.type, words.say("all_types"), [...types, ["back", words.say("backs")]]);
  fillSelect(controls.players, words.say("all_players"), counts);
  fillSelect(controls.language, words.say("side_by_side"), languages);
}

function fillSelect(select, all, options) {
  const wanted = JSON.stringify([all, options]);
  if (select.dataset.options === wanted) return;
  const chosen = select.value;
  select.dataset.options = wanted;
  select.ariaLabel = all;
  select.replaceChildren(...[["", all], ...options].map(
    ([value, text]) => new Option(text, value, false, String(value) === chosen),
  ));
}

function drawProblems(words) {
  const errors = news.problems.filter((each) => each.severity === "error");
  const warnings = news.problems.filter((each) => each.severity === "warning");
  warnings.sort((one, other) => other.new - one.new);
  const listed = [...errors, ...(page.warningsOpen ? warnings : [])];
  const label = words.say("warnings", { count: warnings.length });
  Object.assign(find("#warnings"), {
    hidden: !warnings.length, textContent: label, ariaExpanded: page.warningsOpen,
  });
  const panel = find("#problems");
  panel.hidden = !listed.length;
  panel.className = errors.length ? "error" : "warning";
  const heading = [words.say("errors", { count: errors.length })];
  if (news.outdated) heading.push(words.say("outdated"));
  panel.querySelector("h2").textContent = errors.length ? heading.join(" · ") : label;
  panel.lastElementChild.replaceChildren(...listed.slice(0, MOST_PROBLEMS_SHOWN).map((problem) => {
    const text = element("pre", { className: problem.severity, textContent: problem.text });
    if (problem.new && problem.severity === "warning") text.dataset.new = words.say("new");
    return text;
  }));
}

function drawChanges(words) {
  find("#changed").hidden = !page.changed.length || Boolean(page.enlarged);
  find("#changed span").replaceChildren(...page.changed.map((card) => element("button", {
    type: "button", textContent: nameOf(card, words), onclick: () => enlarge(card.id),
  })));
}

function enlarge(id) {
  page.enlarged = id;
  draw();
}

function step(by) {
  const place = page.shown.findIndex((card) => card.id === page.enlarged);
  enlarge(page.shown.at((place + by) % page.shown.length)?.id);
}

function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

find("#controls").oninput = draw;
find("#controls").onsubmit = (event) => event.preventDefault();
find("#warnings").onclick = () => {
  page.warningsOpen = !page.warningsOpen;
  draw();
};
find("#cards").onclick = ({ target }) => {
  if (target.closest(".faces")) enlarge(target.closest(".tile").dataset.card);
};
dialog.onclick = ({ target }) => {
  if (target.dataset.step) step(Number(target.dataset.step));
  else if (!target.closest(".about, .notices") && target.isConnected) enlarge(null);
};
dialog.oncancel = () => enlarge(null);
dialog.onkeydown = ({ key }) => {
  if (key === "ArrowLeft" || key === "ArrowRight") step(key === "ArrowLeft" ? -1 : 1);
};
// A browser allows a site few connections, so a tab that is out of sight gives its own up.
document.onvisibilitychange = () => {
  source.close();
  if (!document.hidden) listen();
};
listen();
