// Fighters' names where there is little room for them.

import { el } from "../../common/dom.js";
import { table } from "../state/table.js";

// So few letters take no more room than their ellipsis would.
const SHORTEST = 3;

/**
 * `Hill Giant Chief 2` among other Hill Giants is `Hill Giant`, `Chief` and `2`.
 * @param {string} name
 */
function partsOf(name) {
  const [, stem = name, number] = /^(.*?)(?: (\d+))?$/s.exec(name) ?? [];
  const others = Object.keys(table.view.fighters).filter((other) => !other.startsWith(stem));
  const words = stem.split(" ");
  /** @param {number} count */
  const lead = (count) => words.slice(0, count).join(" ");
  let shared = words.length - 1;
  while (shared && !others.some((other) => `${other} `.startsWith(`${lead(shared)} `))) shared--;
  return { kind: lead(shared), own: words.slice(shared).join(" "), number };
}

/**
 * A name that is cut short loses first the words that others share, and never its number.
 * @param {string} name
 */
export function nameplate(name) {
  const { kind, own, number } = partsOf(name);
  const words =
    kind.length > SHORTEST
      ? [el("span.kindred", kind), el("span.own", ` ${own}`)]
      : el("span.own", kind ? `${kind} ${own}` : own);
  return el("span.name", words, number && el("span", ` ${number}`));
}

/**
 * `Ma` for Mara, `BJ` for Black Jack, `O12` for Orc 12, `A2` for Orc Archer 2 among other Orcs.
 * @param {string} name
 */
export function initials(name) {
  const { own, number } = partsOf(name);
  const [first, second] = own.split(" ").map((word) => [...word]);
  return first[0] + (number ?? second?.[0] ?? first[1] ?? "");
}
