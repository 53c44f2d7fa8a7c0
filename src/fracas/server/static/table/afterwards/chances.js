// Each side's chance of winning through the fight, and where it turned.

import { el, svg } from "../../common/dom.js";
import { percent, percents } from "../../common/words.js";
import { nearSide, sideClass } from "../state/table.js";

/** @import { Room } from "../state/types.js" */

/** @typedef {{lines: number, round: number, chances: Record<string, number>}} Point */
/** @typedef {{points?: Point[], turn: number | null, refused?: string}} Chances */

const [LEFT, RIGHT, TOP, FOOT] = [38, 10, 8, 8];
const WIDEST = 720;
const DASHES = ["none", "6 4", "2 4", "10 3 2 3"];

/**
 * @param {Chances | null} chances
 * @param {{at: number, last: number, placeOf: (lines: number) => number,
 *   seek: (place: number) => void, room: Room}} replay
 */
export function chancesChart(chances, { at, last, placeOf, seek, room }) {
  if (!chances?.points?.length) {
    return el("p.preview.weighing", chances?.refused ?? "Weighing each side's chances…");
  }
  const [width, height] = [Math.min(room.width - 28, WIDEST), room.height > 700 ? 116 : 84];
  const points = chances.points.map((point) => ({ ...point, place: placeOf(point.lines) }));
  const sides = Object.keys(points[points.length - 1].chances);
  sides.sort((a, b) => Number(b === nearSide()) - Number(a === nearSide()));
  /** @param {number} place */
  const x = (place) => LEFT + (place / Math.max(last, 1)) * (width - LEFT - RIGHT);
  /** @param {number} chance */
  const y = (chance) => TOP + (1 - chance) * (height - TOP - FOOT);
  /** @param {string} side */
  const course = (side) => points.map((p) => `${x(p.place)},${y(p.chances[side] ?? 0)}`).join(" ");
  /** @param {string} side */
  const stroke = (side) => ({ class: sideClass(side), "stroke-dasharray": DASHES[sides.indexOf(side) % 4] });
  const now = points.findLast(({ place }) => place <= at) ?? points[0];
  const shares = percents(sides.map((side) => now.chances[side] ?? 0));
  const turn = points[chances.turn ?? -1];
  /** @param {MouseEvent & {currentTarget: Element}} event */
  const onclick = (event) => {
    const across = event.clientX - event.currentTarget.getBoundingClientRect().left;
    seek(Math.round(((across - LEFT) / (width - LEFT - RIGHT)) * last));
  };
  const story = turnWords(points, chances.turn, sides);
  /** @param {{place: number}} point */
  const floor = (point) => `${x(point.place)},${y(0)}`;
  return el(
    "figure.chances",
    el(
      "figcaption",
      el("b", "Chance of winning"),
      sides.map((side) =>
        el(
          "span",
          svg("svg.key", { "aria-hidden": true }, svg("path.course", { d: "M0 5h22", ...stroke(side) })),
          ` ${side} ${shares[sides.indexOf(side)]}`,
        ),
      ),
    ),
    svg(
      "svg.plot",
      { width, height, role: "img", "aria-label": `The chance of winning. ${story}`, onclick },
      [0, 0.5, 1].map((chance) => [
        svg("path.rule", { d: `M${LEFT} ${y(chance)}H${width - RIGHT}` }),
        svg("text", { x: LEFT - 6, y: y(chance) + 4 }, percent(chance)),
      ]),
      svg("polygon.under", {
        class: sideClass(sides[0]),
        points: `${floor(points[0])} ${course(sides[0])} ${floor(points[points.length - 1])}`,
      }),
      sides.map((side) => svg("polyline.course", { points: course(side), ...stroke(side) })),
      svg("path.cursor", { d: `M${x(at)} 0V${height}` }),
      turn && svg("path.turned", { d: `M${x(turn.place)} ${y(turn.chances[sides[0]]) - 7}l7 7-7 7-7-7z` }),
    ),
    turn ? el("button.turning", { onclick: () => seek(turn.place) }, `◆ ${story}`) : el("p.turning", story),
  );
}

/** @param {Point[]} points @param {number | null} turn @param {string[]} sides */
function turnWords(points, turn, sides) {
  if (turn === null) return "No one moment turned this fight.";
  const [before, after] = [points[turn - 1].chances, points[turn].chances];
  /** @param {string} side */
  const gain = (side) => (after[side] ?? 0) - (before[side] ?? 0);
  const side = sides.reduce((best, other) => (gain(other) > gain(best) ? other : best));
  const swing = `from ${percent(before[side] ?? 0)} to ${percent(after[side] ?? 0)}`;
  return `It turned in round ${points[turn].round}: ${side} went ${swing}.`;
}
