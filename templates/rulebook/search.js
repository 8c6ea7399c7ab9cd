// Finds cards by name and rules by their words, whatever the accents, capitals or plurals.
const box = document.getElementById("search");
const results = document.getElementById("results");
const book = document.querySelectorAll("header, main");
const WORD = /[\p{L}\p{N}'’]+/gu;
const fold = (text) => text.normalize("NFD").replace(/[\p{M}'’]/gu, "").toLowerCase();
const wordsOf = (text) => (text.match(WORD) ?? []).map(fold);
// "empates" and "empatan" both become "empat".
const stem = (word) => word.length > 4 ? word.replace(/(ing|ed|[ae][rn]|[aeo]?s|[aeo])$/, "") : word.replace(/(?<=...)s$/, "");
const has = (words, start) => words.some((word) => word.startsWith(start));

const passages = [];
let heading = "";
for (const element of document.querySelectorAll("main :is(h2, h3, h4, p, tr, .entry)")) {
  const isCard = element.matches(".entry");
  if (element.matches("h2, h3, h4")) {
    if (!element.closest("aside")) heading = element.textContent;
  } else if (isCard || !(element.closest(".entry, aside.cream") || element.querySelector("th"))) {
    const text = element.cells ? [...element.cells].map((cell) => cell.textContent).join(": ") : element.textContent;
    const title = isCard ? element.querySelector("div > b").textContent : heading;
    passages.push({ element, isCard, text, title, words: wordsOf(text), titleWords: wordsOf(title) });
  }
}

// Lowest first: a card by its name, a rule under that heading, a rule, a card by its text.
function rank(passage, stems) {
  if (!stems.every((each) => has(passage.words, each) || has(passage.titleWords, each))) return -1;
  if (passage.isCard) return stems.every((each) => has(passage.titleWords, each)) ? 0 : 3;
  return stems.some((each) => has(passage.titleWords, each)) ? 1 : 2;
}

function result(passage, stems) {
  if (passage.isCard) return passage.element.cloneNode(true);
  const link = Object.assign(document.createElement("a"), { className: "result", href: "#" });
  link.append(Object.assign(document.createElement("small"), { textContent: passage.title }));
  for (const part of passage.text.split(new RegExp(`(${WORD.source})`, "u"))) {
    const sought = stems.some((each) => fold(part).startsWith(each));
    link.append(sought ? Object.assign(document.createElement("mark"), { textContent: part }) : part);
  }
  link.addEventListener("click", (event) => {
    event.preventDefault();
    closeSearch();
    document.querySelector(".found")?.classList.remove("found");
    passage.element.classList.add("found");
    passage.element.scrollIntoView({ block: "center" });
  });
  return link;
}

let readingAt = 0;
function search() {
  const typed = wordsOf(box.value);
  // Short words such as "de" and "in" only get in the way, unless they are all there is.
  const long = typed.filter((word) => word.length > 2);
  const stems = (long.length ? long : typed).map(stem);
  const wasSearching = !results.hidden;
  if (!wasSearching) readingAt = scrollY;
  results.hidden = !stems.length;
  book.forEach((part) => { part.hidden = !results.hidden; });
  if (results.hidden) {
    results.replaceChildren();
    if (wasSearching) scrollTo(0, readingAt);
    return;
  }
  const found = passages.map((each) => [rank(each, stems), each]).filter(([order]) => order >= 0);
  found.sort((one, other) => one[0] - other[0]);
  const nothing = Object.assign(document.createElement("p"), { textContent: results.dataset.nothing });
  results.replaceChildren(...(found.length ? found.map(([, each]) => result(each, stems)) : [nothing]));
  if (found.length === 1) results.querySelector(".entry")?.classList.add("large");
  scrollTo(0, 0);
}

function closeSearch() {
  box.value = "";
  search();
}

box.hidden = false;
box.addEventListener("input", search);
box.addEventListener("keydown", (event) => { if (event.key === "Enter") box.blur(); });
document.querySelector('.bar a[href="#contents"]').addEventListener("click", closeSearch);
document.addEventListener("click", (event) => event.target.closest(".entry .figure")?.parentNode.classList.toggle("large"));
// Every language has the same anchors, so the other page opens at the section being read.
for (const link of document.querySelectorAll("a.language")) {
  link.addEventListener("click", () => {
    const passed = [...document.querySelectorAll("main h2, main h3")].filter((each) => each.getBoundingClientRect().top < innerHeight / 3);
    link.hash = results.hidden && passed.length ? passed.at(-1).id : "";
  });
}
