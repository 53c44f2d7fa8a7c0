// The story so far. Each line opens its rule, and new ones are read out to a screen reader.

import { withCards } from "../../common/cards.js";
import { byId, el } from "../../common/dom.js";
import { rove } from "../../common/keys.js";
import { shownStory, table } from "../state/table.js";
import { openRule } from "./rules.js";

/** @import { Line } from "../state/types.js" */

const NEAR_THE_END = 80;
const MOST_CRIED = 12;

const list = byId("lines");
const crier = byId("crier");
/** @type {Line[]} */
let written = [];

list.onkeydown = /** @type {(event: KeyboardEvent) => void} */ (rove);
new ResizeObserver(showLatest).observe(list);

/** A story only grows or is cut short, so the lines already on the page are left alone. */
export function drawStory() {
  const story = shownStory();
  if (story.length === written.length && story.at(-1) === written.at(-1)) return;
  const following = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_THE_END;
  let same = Math.min(story.length, written.length);
  while (same && story[same - 1] !== written[same - 1]) same--;
  while (list.children.length > same) list.lastChild?.remove();
  list.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
  for (const line of story.slice(same)) {
    const button = el("button", { tabindex: -1, onclick: () => openRule(line) }, withCards(line.text));
    list.append(el("li", { class: line.tone }, button));
  }
  list.lastElementChild?.firstElementChild?.setAttribute("tabindex", "0");
  written = story;
  if (following || table.replay) showLatest();
}

function showLatest() {
  list.scrollTop = list.scrollHeight;
}

/** @param {string[]} sentences */
export function cry(sentences) {
  crier.append(...sentences.slice(-MOST_CRIED).map((sentence) => el("p", sentence)));
  while (crier.children.length > 2 * MOST_CRIED) crier.firstChild?.remove();
}
