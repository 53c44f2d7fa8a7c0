// A fighter's stats, each drawn as its system's gauges say.

import { withCards, written } from "../common/cards.js";
import { el } from "../common/dom.js";
import { table } from "./table.js";

export const gaugesOf = (...kinds) =>
  table.system.gauges.filter(({ kind }) => kinds.includes(kind));

const EFFECTS = ["flag", "tags", "card"];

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
    el("span.label", { "data-initial": [...label][0] }, el("span", label)),
    el("b", value, el("small", `/${full}`)),
  );
}

function effectWords(fighter, { key, label, kind }) {
  const value = fighter[key];
  if (isEmpty(value)) return [];
  return kind === "tags" ? value : [kind === "card" ? `${label} ${written(value)}` : label];
}

const effectsOf = (fighter) => gaugesOf(...EFFECTS).flatMap((gauge) => effectWords(fighter, gauge));
const tallies = new WeakMap();

/** One line of effects. It may be cut short, so those that the fewest fighters share come first. */
export function effects(fighter, { fighters }) {
  if (!tallies.has(fighters)) {
    const tally = new Map();
    for (const text of Object.values(fighters).flatMap(effectsOf)) {
      tally.set(text, (tally.get(text) ?? 0) + 1);
    }
    tallies.set(fighters, tally);
  }
  const tally = tallies.get(fighters);
  const texts = effectsOf(fighter).sort((a, b) => tally.get(a) - tally.get(b));
  return texts.length > 0 && el("span.mark.line", withCards(texts.join(", ")));
}

/** All but the meters and the position. Nothing, no and zero go unsaid, unless `all` are wanted. */
export function marks(fighter, all = false) {
  return gaugesOf(...EFFECTS, "text", "number", all && "position").flatMap((gauge) => {
    const { key, label, kind } = gauge;
    const value = fighter[key];
    if (isEmpty(value) || (value === 0 && !all)) return [];
    if (EFFECTS.includes(kind)) {
      return effectWords(fighter, gauge).map((text) => el("span.mark.effect", withCards(text)));
    }
    if (kind === "text" && !all) return el("span.mark", value);
    return el("span.mark", `${label} `, el("b", value));
  });
}

/** Every gauge in words, for a screen reader. */
export function gaugeWords(fighter) {
  return table.system.gauges.flatMap(({ key, label, kind }) => {
    const value = fighter[key];
    if (isEmpty(value)) return [];
    if (kind === "meter") return `${label} ${value} of ${fighter.full[key] ?? value}`;
    if (kind === "flag") return label;
    return `${label} ${kind === "card" ? written(value) : value}`;
  });
}
