// Sorts the table of cards, and shows its figures for one player count.
(() => {
  const table = document.getElementById("card-table");
  const scope = document.getElementById("scope");
  const headings = [...table.tHead.rows[0].cells];
  const body = table.tBodies[0];
  const collator = new Intl.Collator(undefined, { numeric: true });

  function key(cell) {
    const text = cell.querySelector("[data-text]");
    if (text) return text.textContent;
    const figure = cell.querySelector("[data-scope]:not([hidden]) [data-number]");
    return figure ? Number(figure.dataset.number) : null;
  }

  function sort() {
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

  for (const heading of headings) {
    heading.querySelector("button").addEventListener("click", () => {
      const now = heading.getAttribute("aria-sort");
      const isText = body.rows[0].cells[heading.cellIndex].querySelector("[data-text]");
      const ascending = now ? now === "descending" : isText;
      for (const each of headings) each.removeAttribute("aria-sort");
      heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");
      sort();
    });
  }

  scope.addEventListener("change", () => {
    for (const part of body.querySelectorAll("[data-scope]")) {
      part.hidden = part.dataset.scope !== scope.value;
    }
    sort();
  });
})();
