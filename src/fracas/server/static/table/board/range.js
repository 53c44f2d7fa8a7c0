// The range line, for systems that have positions. The near side stands under it, the rest above.

import { el } from "../../common/dom.js";
import { listed } from "../../common/words.js";
import { currentChoice } from "../moves/turn.js";
import { nearSide, shownView, sideClass } from "../state/table.js";
import { gaugesOf } from "./gauges.js";
import { initials } from "./names.js";

/** @typedef {{name: string, side: string}} Pawn */

const LEAST_SPAN = 4;
const LEAST_GAP = 0.14;
const MOST_PAWNS = 2;

export function rangeLine() {
  const [gauge] = gaugesOf("position");
  const placed = Object.entries(gauge ? shownView().fighters : {})
    .filter(([, fighter]) => fighter.status === "standing" && fighter[gauge.key] != null)
    .map(([name, fighter]) => ({ name, side: fighter.side, at: fighter[gauge.key] }));
  if (!placed.length) return null;
  const stops = [...new Set(placed.map(({ at }) => at))].sort((a, b) => a - b);
  const shares = spaced(stops);
  /** @param {number} at */
  const style = (at) => ({ "--at": shares[stops.indexOf(at)].toFixed(3) });
  /** @param {number} at */
  const here = (at) => placed.filter((fighter) => fighter.at === at);
  /** @param {number} at */
  const names = (at) => here(at).map(({ name }) => name);
  const words = stops.map((at) => `${listed(names(at), 6)} at ${at}`);
  const groups = stops.flatMap((at) =>
    [true, false].map((near) => {
      const group = here(at).filter(({ side }) => (side === nearSide()) === near);
      const props = { key: group[0]?.name, class: near && "below", style: style(at) };
      return group.length > 0 && el("span.pawns", props, pawns(group));
    }),
  );
  return el(
    "div.range",
    {
      key: "range",
      class: stops.length === 1 && "together",
      role: "img",
      "aria-label": `${gauge.label}: ${words.join("; ")}`,
    },
    stops.map((at) => el("span.stop", { key: at, style: style(at) }, at)),
    groups,
  );
}

/**
 * Each stop's place on the line: to scale, but evened out enough to tell them apart.
 * @param {number[]} stops
 */
function spaced(stops) {
  const reach = stops[stops.length - 1] - stops[0];
  const span = Math.max(reach, LEAST_SPAN);
  const scaled = stops.map((at) => (at - stops[0] + (span - reach) / 2) / span);
  const closest = Math.min(...scaled.slice(1).map((share, place) => share - scaled[place]));
  if (closest >= LEAST_GAP) return scaled;
  const even = 1 / (stops.length - 1);
  const blend = even > LEAST_GAP ? (LEAST_GAP - closest) / (even - closest) : 1;
  return scaled.map((share, place) => share * (1 - blend) + place * even * blend);
}

/** @param {Pawn[]} group */
function pawns(group) {
  /** @param {string} name */
  const aimed = (name) => currentChoice()?.targetState(name) === "chosen";
  /** @param {Pawn} one @param {string} text */
  const pawn = ({ name, side }, text) =>
    el("span.pawn", { class: [sideClass(side), aimed(name) && "aimed"], title: name }, text);
  if (group.length <= MOST_PAWNS) return group.map((one) => pawn(one, initials(one.name)));
  const first = group.find(({ name }) => aimed(name)) ?? group[0];
  const ofSide = Object.values(shownView().fighters).filter(
    ({ side, status }) => side === first.side && status === "standing",
  );
  const whole = ofSide.length === group.length && group.every(({ side }) => side === first.side);
  if (whole && !aimed(first.name)) return pawn(first, first.side);
  return pawn(first, `${initials(first.name)} +${group.length - 1}`);
}
