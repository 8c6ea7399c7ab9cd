// Keeps the page in step with the server's updates and with the controls.
import { drawEnlarged, drawTiles, flash, nameOf } from "/preview-cards.js";
import { drawNotices, element, openWarnings } from "/preview-notices.js";
import { fetchPictures } from "/preview-pictures.js";
import { Words, folded, inLanguage } from "/preview-words.js";

const TYPES = ["resource", "upgrade", "catch", "crew", "ship"];
const MOST_CHANGES_NAMED = 6;
const FILTERS = ["search", "type", "set", "players", "order"];
const BASE_GAME = "/"; // no set can have this id
const find = (selector) => document.querySelector(selector);
const controls = find("#controls").elements;
const dialog = find("#enlarged");
const news = { problems: [] };
const page = { connected: true, enlarged: null, changed: [], shown: [] };
// What the controls say, and where the page was scrolled to, outlive a reload.
const remembered = JSON.parse(sessionStorage.getItem("preview")) ?? {};
const choices = { search: "", ...remembered.choices };
let scrollToRestore = remembered.scroll ?? 0;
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
  const isNewWarning = (each) => each.new && each.severity === "warning";
  if (news.words && parts.problems?.some(isNewWarning)) openWarnings();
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
  drawControls(view);
  drawTiles(view, new Set(page.shown));
  drawNotices(view);
  drawChanges(view.words);
  const enlarged = view.cards.find((card) => card.id === page.enlarged);
  if (enlarged) drawEnlarged(dialog, enlarged, view);
  if (enlarged && !dialog.open) dialog.showModal();
  if (!enlarged) dialog.close();
  if (scrollToRestore && news.deck) {
    scrollTo(0, scrollToRestore);
    scrollToRestore = 0;
  }
  // An open dialog covers the rest of the page, so it takes the notices in, below the card.
  const top = enlarged ? dialog : document.body;
  if (find(".notices").parentElement !== top) top.append(find(".notices"));
  fetchPictures();
}

function currentView() {
  const all = Object.keys(news.words);
  const chosen = all.find((each) => each === choices.language);
  const preferred = navigator.languages.flatMap((each) => [each, each.split("-")[0]]);
  const language = chosen ?? preferred.find((each) => all.includes(each)) ?? all[0];
  const words = new Words(language, news.words[language]);
  const scope = choices.players || "all";
  const figures = news.run?.figures[scope] ?? {};
  const current = news.playing === "stale" || news.playing === "failed" ? null : news.run;
  return {
    words,
    figures,
    languages: chosen ? [chosen] : all,
    players: choices.players,
    regions: choices.regions,
    cards: ordered(news.deck?.cards ?? [], figures, words),
    sets: news.deck?.sets ?? {},
    problems: news.translated?.[language] ?? news.problems,
    outdated: news.outdated,
    playing: news.playing,
    flags: current?.flags[scope] ?? {},
    missed: current?.missed[scope],
    findings: current?.findings[scope][language],
    changes: news.changes?.targets[language] ? news.changes : null,
  };
}

// Cards with no figure go last, in the file's order.
function ordered(cards, figures, words) {
  const collator = new Intl.Collator(words.locale);
  const key = {
    strongest: (card) => -figures[card.id]?.strength[0],
    weakest: (card) => figures[card.id]?.strength[0],
    least_played: (card) => figures[card.id]?.played,
  }[choices.order];
  if (choices.order === "name") {
    return [...cards].sort((a, b) => collator.compare(nameOf(a, words), nameOf(b, words)));
  }
  const rank = (card) => (Number.isFinite(key(card)) ? key(card) : Number.MAX_VALUE);
  return key ? [...cards].sort((a, b) => rank(a) - rank(b)) : cards;
}

function matcher(view) {
  const sought = folded(choices.search).split(/\s+/).filter(Boolean);
  const set = choices.set === BASE_GAME || choices.set in view.sets ? choices.set : "";
  return (card) => (!choices.type || card.type === choices.type)
    && (!set || (card.set ?? BASE_GAME) === set)
    && (!view.players || card.copies?.[view.players] !== 0)
    && sought.every((word) => folded(`${card.text} ${nameOf(card, view.words)}`).includes(word));
}

function drawHeader({ words, languages, players }) {
  const root = document.documentElement;
  root.lang = words.language;
  root.style.setProperty("--faces", languages.length);
  const [across, down] = news.deck?.safe ?? [0, 0];
  root.style.setProperty("--safe", `${100 * down}% ${100 * across}%`);
  document.body.classList.toggle("guides", Boolean(choices.guides));
  document.body.dataset.playing = news.playing ?? "";
  find("#title").textContent = news.deck?.title ?? "musket-print";
  document.title = `${find("#title").textContent} · ${words.say("title")}`;
  const edition = [news.deck?.edition, news.deck?.variant[words.language]];
  find("#edition").textContent = edition.filter(Boolean).join(" · ");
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

function drawControls({ words, sets }) {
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
  const named = Object.entries(sets).map(([id, name]) => [id, inLanguage(name, words.language) ?? id]);
  fillSelect(controls.set, words.say("all_sets"), [[BASE_GAME, words.say("base_game")], ...named]);
  controls.set.hidden = !named.length;
  const orders = ["strongest", "weakest", "least_played", "name"];
  fillSelect(controls.order, words.say("order.file"), orders.map((id) => [id, words.say(`order.${id}`)]));
  fillSelect(controls.players, words.say("all_players"), counts);
  fillSelect(controls.language, words.say("side_by_side"), languages);
}

function fillSelect(select, all, options) {
  const wanted = JSON.stringify([all, options]);
  if (select.dataset.options === wanted) return;
  const chosen = choices[select.name];
  select.dataset.options = wanted;
  select.ariaLabel = all;
  select.replaceChildren(...[["", all], ...options].map(
    ([value, text]) => new Option(text, value, false, String(value) === chosen),
  ));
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

function remember() {
  const scroll = scrollToRestore || scrollY;
  sessionStorage.setItem("preview", JSON.stringify({ choices, scroll }));
}

history.scrollRestoration = "manual";
addEventListener("pagehide", remember);
controls.search.value = choices.search;
for (const name of ["guides", "regions"]) controls[name].checked = Boolean(choices[name]);
find("#controls").oninput = ({ target }) => {
  choices[target.name] = target.type === "checkbox" ? target.checked : target.value;
  // Or the results would lie above the screen.
  if (FILTERS.includes(target.name)) scrollTo(0, 0);
  draw();
};
find("#controls").onsubmit = (event) => event.preventDefault();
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
