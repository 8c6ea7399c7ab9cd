// Narrows the page to one player count. Without scripts, it shows them all.
(() => {
  const scope = document.getElementById("scope");
  scope.addEventListener("change", () => {
    for (const part of document.querySelectorAll("[data-players]")) {
      part.hidden = scope.value !== "all" && part.dataset.players !== scope.value;
    }
  });
  document.getElementById("scope-choice").hidden = false;
})();
