// The cards on the page. Tiles are changed in place, so the page never jumps.
import { showPicture } from "/preview-pictures.js";
import { inLanguage } from "/preview-words.js";

const FULL_SCALE = 0.2; // the strength at either end of a card's scale
const grid = document.querySelector("#cards");
const tiles = new Map();

export function drawTiles(view, shown) {
  const present = new Set(view.cards.map((card) => card.id));
  for (const [id, tile] of tiles) {
    if (present.has(id)) continue;
    tile.remove();
    tiles.delete(id);
  }
  let next = grid.firstElementChild;
  for (const card of view.cards) {
    const tile = tiles.get(card.id) ?? newTile(card.id);
    if (tile === next) next = tile.nextElementSibling;
    else grid.insertBefore(tile, next);
    tile.hidden = !shown.has(card);
    if (!tile.hidden) drawTile(tile, card, view);
  }
}

export function drawEnlarged(dialog, card, view) {
  const { words } = view;
  drawFaces(dialog.querySelector(".faces"), card, view, "large");
  dialog.querySelector("h2").textContent = nameOf(card, words);
  const copies = card.copies && Object.values(card.copies).join(" / ");
  const facts = copies ? [card.id, card.place, words.say("copies", { copies })] : [];
  dialog.querySelector(".facts").textContent = facts.join(" · ");
  dialog.querySelector(".figures").textContent = figuresInFull(card, view);
  drawTags(dialog.querySelector(".tags"), card, view);
}

function figuresInFull(card, { figures, playing, words }) {
  if (card.type === "back") return "";
  if (!card.played) return words.say("not_played");
  // The figures that the page holds are those of the cards before the last edit.
  if (playing === "stale" || playing === "failed") return words.say(`games.${playing}`);
  const own = figures[card.id];
  if (!own) return "";
  return [
    words.strength(own.strength, "strength_in_full"),
    "played" in own && words.say("played", { rate: words.percents.format(own.played) }),
  ].filter(Boolean).join(" · ");
}

function drawTags(holder, card, { flags, sets, words }) {
  const flag = flags[card.id];
  const tags = [
    flag && ["flag", words.say(`report.flags.${flag}`)],
    card.simulated === false
      && ["unsimulated", words.say("report.unsimulated.badge"), words.say("unsimulated_help")],
    card.set && ["set", inLanguage(sets[card.set], words.language) ?? card.set],
  ].filter(Boolean);
  holder.replaceChildren(...tags.map(([className, textContent, title = ""]) => (
    Object.assign(document.createElement("span"), { className, textContent, title })
  )));
}

export function nameOf(card, words) {
  if (card.type === "back") return words.say(card.id.replace("/", "."));
  return inLanguage(card.names, words.language) ?? card.id;
}

export function flash(id) {
  const glow = [{ backgroundColor: "var(--gold)" }, { backgroundColor: "transparent" }];
  tiles.get(id)?.animate(glow, { duration: 2500, easing: "ease-in" });
}

function newTile(id) {
  const tile = document.querySelector("#tile").content.firstElementChild.cloneNode(true);
  tile.dataset.card = id;
  tiles.set(id, tile);
  return tile;
}

function drawTile(tile, card, view) {
  drawFaces(tile.querySelector(".faces"), card, view, "small");
  tile.dataset.problem = view.problems.find((each) => each.card === card.id)?.severity ?? "";
  tile.dataset.flag = view.flags[card.id] ?? "";
  drawTags(tile.querySelector(".tags"), card, view);
  tile.querySelector(".caption b").textContent = nameOf(card, view.words);
  const copies = card.copies?.[view.players || 4];
  tile.querySelector(".copies").textContent = card.copies ? `×${copies}` : "";
  drawStrength(tile.querySelector(".strength"), card, view);
}

function drawFaces(holder, card, view, size) {
  while (holder.children.length > view.languages.length) holder.lastElementChild.remove();
  view.languages.forEach((language, place) => {
    const face = holder.children[place] ?? holder.appendChild(newFace());
    const image = face.firstElementChild;
    image.lang = language;
    image.alt = card.names[language] ?? nameOf(card, view.words);
    showPicture(image, card.pictures[language], size, view.regions);
  });
}

function newFace() {
  const face = Object.assign(document.createElement("span"), { className: "face" });
  face.append(new Image());
  return face;
}

function drawStrength(row, card, { figures, words }) {
  const strength = figures[card.id]?.strength;
  row.querySelector(".figure").textContent = strength ? words.strength(strength) : "";
  if (!strength) {
    delete row.dataset.verdict;
    return;
  }
  const [value, low, high] = strength;
  row.dataset.verdict = low > 0 ? "strong" : high < 0 && card.simulated ? "weak" : "even";
  row.title = words.say("strength_help");
  for (const [name, rate] of Object.entries({ value, low, high })) {
    const along = Math.min(1, Math.max(-1, rate / FULL_SCALE));
    row.style.setProperty(`--${name}`, `${50 + 50 * along}%`);
  }
}
