// Where everyone sits. Sides face each other across the middle: left and right where the table is
// wide and they fit, and otherwise above and below.

import { el } from "../../common/dom.js";
import { nearSide, shownView, sidesOf, table } from "../state/table.js";
import { side } from "./fighters.js";
import { middle } from "./middle.js";
import { rangeLine } from "./range.js";

/** @import { Room } from "../state/types.js" */

// In pixels at the usual size of type.
const FULL_PANEL = { width: 185, height: 92 };
const COMPACT_HEIGHT = 56;
const COMPACT_WIDTH = 115;
const MIDDLE_WIDTH = 310;
const DOCK_HEIGHT = 270;
const TALL = 900;
const ROOM_FOR_A_WHOLE_PANEL = 420;

/** @param {Room} room */
export function board(room) {
  const [width, height] = [room.width / room.zoom, room.height / room.zoom];
  const view = shownView();
  const near = nearSide();
  const far = sidesOf(view).filter((name) => name !== near);
  /** @param {string[]} names */
  const count = (names) => Object.values(view.fighters).filter((f) => names.includes(f.side)).length;
  const depth = height - (view.you.fighters.length || table.replay ? DOCK_HEIGHT : DOCK_HEIGHT / 2);
  const deep = Math.max(1, Math.floor(depth / COMPACT_HEIGHT));
  /** @param {number} fighters */
  const across = (fighters) => Math.max(2, Math.ceil(fighters / deep));
  const [theirs, ours] = [count(far), count([near])];
  const flanked = width >= (across(theirs) + across(ours)) * COMPACT_WIDTH + MIDDLE_WIDTH;

  /** @param {number} fighters */
  function density(fighters) {
    if (flanked) {
      if (fighters * FULL_PANEL.height > depth) return "compact";
      return fighters * FULL_PANEL.height * 2 > depth ? "full" : "roomy";
    }
    const crowdRows = Math.ceil(fighters / Math.max(4, Math.floor(width / COMPACT_WIDTH)));
    if (crowdRows > 2 && crowdRows * COMPACT_HEIGHT > depth / 3) return "packed";
    if (fighters > 2 && (depth < ROOM_FOR_A_WHOLE_PANEL || (theirs + ours > 12 && height < TALL)))
      return "tight";
    const rows = Math.ceil(fighters / Math.max(1, Math.floor(width / FULL_PANEL.width)));
    return rows > (height > TALL ? 2 : 1) ? "compact" : "full";
  }

  /** @param {string} where @param {string[]} sides @param {number} fighters */
  function seats(where, sides, fighters) {
    const props = { key: where, class: where, style: { "--across": across(fighters) } };
    const panels = sides.map((name) => side(name, density(fighters)));
    return el("div", props, panels);
  }

  return el(
    "div.board",
    { class: flanked && "flanked" },
    seats("far", far, theirs),
    rangeLine(),
    middle(),
    seats("near", [near], ours),
  );
}
