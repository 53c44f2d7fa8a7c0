// A file dropped on the page is opened. A roster joins the side that it lands on.

import { openBringing } from "./bringing.js";
import { bench } from "./draft.js";

const holdsFile = ({ dataTransfer }) => dataTransfer.types.includes("Files");

function light(panel) {
  for (const one of document.querySelectorAll(".side")) {
    one.classList.toggle("landing", one === panel);
  }
}

export function takeDrops() {
  addEventListener("dragover", (event) => {
    if (!holdsFile(event)) return;
    event.preventDefault();
    light(event.target.closest(".side"));
  });
  addEventListener("dragleave", () => light(null));
  addEventListener("drop", (event) => {
    if (!holdsFile(event)) return;
    event.preventDefault();
    light(null);
    if (document.querySelector("dialog[open]")) return;
    const panel = event.target.closest(".side");
    const side = bench.draft.sides.find(({ id }) => panel?.id === `side-${id}`);
    openBringing(undefined, event.dataTransfer.files[0], side);
  });
}
