// A file dropped on the page is opened. A roster joins the side that it lands on.

import { builder } from "../draft/state.js";
import { openImport } from "./dialog.js";

/** @param {DragEvent} event */
const holdsFile = ({ dataTransfer }) => dataTransfer?.types.includes("Files");

/** @param {DragEvent} event */
const sideUnder = ({ target }) => /** @type {Element} */ (target).closest(".side");

/** @param {Element | null} panel */
function light(panel) {
  for (const one of document.querySelectorAll(".side")) {
    one.classList.toggle("landing", one === panel);
  }
}

export function takeDrops() {
  addEventListener("dragover", (event) => {
    if (!holdsFile(event)) return;
    event.preventDefault();
    light(sideUnder(event));
  });
  addEventListener("dragleave", () => light(null));
  addEventListener("drop", (event) => {
    if (!holdsFile(event)) return;
    event.preventDefault();
    light(null);
    if (document.querySelector("dialog[open]")) return;
    const panel = sideUnder(event);
    const side = builder.draft.sides.find(({ id }) => panel?.id === `side-${id}`);
    openImport(undefined, event.dataTransfer?.files[0], side);
  });
}
