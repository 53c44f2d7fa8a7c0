// Where everyone sits. Sides face each other across the middle: left and right where the table is
// wide and they fit, and otherwise above and below.

import { el } from "../common/dom.js";
import { side } from "./fighters.js";
import { middle } from "./middle.js";
import { rangeLine } from "./range.js";
import { nearSide, shownView, sidesOf } from "./table.js";

// In pixels at the usual size of type.
const FULL_PANEL = { width: 185, height: 92 };
const COMPACT_HEIGHT = 50;
const FLANKED_WIDTH = 820;
const DOCK_HEIGHT = 270;
const TALL = 900;

export function board(room) {
  const [width, height] = [room.width / room.zoom, room.height / room.zoom];
  const view = shownView();
  const near = nearSide();
  const far = sidesOf(view).filter((name) => name !== near);
  const count = (names) =>
    Object.values(view.fighters).filter((f) => names.includes(f.side)).length;
  const depth = height - (view.you.fighters.length ? DOCK_HEIGHT : DOCK_HEIGHT / 2);
  const most = Math.max(count(far), count([near]));
  const flanked = width >= FLANKED_WIDTH && Math.ceil(most / 2) * COMPACT_HEIGHT <= depth;

  function density(fighters) {
    if (flanked) {
      if (fighters * FULL_PANEL.height > depth) return "compact";
      return fighters * FULL_PANEL.height * 1.8 > depth ? "full" : "roomy";
    }
    const rows = Math.ceil(fighters / Math.max(1, Math.floor(width / FULL_PANEL.width)));
    return rows > (height > TALL ? 2 : 1) ? "compact" : "full";
  }

  return el(
    "div.board",
    { class: flanked && "flanked" },
    el(
      "div.far",
      { key: "far" },
      far.map((name) => side(name, density(count(far)))),
    ),
    rangeLine(),
    middle(),
    el("div.near", { key: "near" }, side(near, density(count([near])))),
  );
}
