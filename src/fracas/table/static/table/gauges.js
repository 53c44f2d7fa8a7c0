// A fighter's stats, each drawn as its system's gauges say.

import { cardPicture, written } from "../common/cards.js";
import { el } from "../common/dom.js";
import { table } from "./table.js";

export const gaugesOf = (...kinds) => table.system.gauges.filter(({ kind }) => kinds.includes(kind));

const isEmpty = (value) => value == null || value === false || value.length === 0;

/** A meter that a fighter never had, such as a fighter's magic, is left out. */
export function metersOf(fighter) {
  return gaugesOf("meter").filter(({ key }) => fighter[key] || fighter.full[key]);
}

export function meter(fighter, { key, label }) {
  const [value, full] = [fighter[key], fighter.full[key] ?? fighter[key]];
  const share = Math.max(0, Math.min(1, value / (full || 1)));
  return el(
    "span.meter",
    { key, class: share <= 1 / 3 && "low", style: { "--share": share.toFixed(3) } },
    el("span.label", label),
    el("b", value, el("small", `/${full}`)),
  );
}

/** All but the meters and the position. Nothing, no and zero go unsaid, unless `all` are wanted. */
export function marks(fighter, all = false) {
  return gaugesOf("flag", "tags", "card", "text", "number", ...(all ? ["position"] : [])).flatMap(
    ({ key, label, kind }) => {
      const value = fighter[key];
      if (isEmpty(value) || (value === 0 && !all)) return [];
      if (kind === "tags") return value.map((tag) => el("span.mark.effect", tag));
      if (kind === "flag") return el("span.mark.effect", label);
      if (kind === "card") return el("span.mark.effect", `${label} `, cardPicture(value));
      if (kind === "text" && !all) return el("span.mark", value);
      return el("span.mark", `${label} `, el("b", value));
    },
  );
}

/** The same in words, for a screen reader. */
export function gaugeWords(fighter) {
  return table.system.gauges.flatMap(({ key, label, kind }) => {
    const value = fighter[key];
    if (isEmpty(value)) return [];
    if (kind === "meter") return `${label} ${value} of ${fighter.full[key] ?? value}`;
    if (kind === "flag") return label;
    return `${label} ${kind === "card" ? written(value) : value}`;
  });
}
