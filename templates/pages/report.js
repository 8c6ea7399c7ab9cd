// Shows the parts of the report for the chosen player count, and sorts the tables of cards.
(() => {
  const scope = document.getElementById("scope");
  const tables = [...document.querySelectorAll("#card-table, #ship-table")];
  const collator = new Intl.Collator(undefined, { numeric: true });

  function key(cell) {
    const text = cell.querySelector("[data-text]");
    if (text) return text.textContent;
    const figure = cell.querySelector("[data-scope]:not([hidden]) [data-number]");
    return figure ? Number(figure.dataset.number) : null;
  }

  function sort(table) {
    const body = table.tBodies[0];
    const heading = table.querySelector("[aria-sort]");
    const way = heading.getAttribute("aria-sort") === "ascending" ? 1 : -1;
    const keyed = [...body.rows].map((row) => [key(row.cells[heading.cellIndex]), row]);
    keyed.sort(([a], [b]) => {
      // Cards with no figure go last either way.
      if (a === null || b === null) return (a === null) - (b === null);
      return way * (typeof a === "string" ? collator.compare(a, b) : a - b);
    });
    body.append(...keyed.map(([, row]) => row));
  }

  for (const table of tables) {
    const headings = [...table.tHead.rows[0].cells];
    for (const heading of headings) {
      heading.querySelector("button").addEventListener("click", () => {
        const now = heading.getAttribute("aria-sort");
        const isText = table.tBodies[0].rows[0].cells[heading.cellIndex].querySelector("[data-text]");
        const ascending = now ? now === "descending" : isText;
        for (const each of headings) each.removeAttribute("aria-sort");
        heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");
        sort(table);
      });
    }
  }

  for (const copy of document.querySelectorAll("img[data-copy]")) {
    const original = document.querySelector(`img[data-card="${CSS.escape(copy.dataset.copy)}"]`);
    if (original) copy.src = original.src;
    else copy.remove();
  }

  scope.addEventListener("change", () => {
    for (const part of document.querySelectorAll("[data-scope]")) {
      part.hidden = part.dataset.scope !== scope.value;
    }
    tables.forEach(sort);
  });
})();
