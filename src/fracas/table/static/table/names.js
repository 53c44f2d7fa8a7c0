// Fighters' names where there is little room for them.

import { el } from "../common/dom.js";

const partsOf = (name) => /^(.*?)( \d+)?$/s.exec(name).slice(1);

/** When a name is cut short, its number is the part that matters. */
export function nameplate(name) {
  const [stem, number] = partsOf(name);
  return el("span.name", el("span", stem), number && el("span", number));
}

/** `Ma` for Mara, `BJ` for Black Jack, `O12` for Orc 12. */
export function initials(name) {
  const [stem, number] = partsOf(name);
  const [first, second] = stem.split(" ").map((word) => [...word]);
  return first[0] + (number?.trim() ?? second?.[0] ?? first[1] ?? "");
}
