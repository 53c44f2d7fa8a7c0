// A fighter's stats, each drawn as its system's gauges say.

import { withCards, written } from "../../common/cards.js";
import { el } from "../../common/dom.js";
import { shownView, table } from "../state/table.js";

/** @import { Fighter, Gauge } from "../state/types.js" */

/** @param {...(string | false)} kinds */
export const gaugesOf = (...kinds) => table.system.gauges.filter(({ kind }) => kinds.includes(kind));

const EFFECTS = ["flag", "tags", "card"];

/** @param {any} value */
const isEmpty = (value) => value == null || value === false || value.length === 0;

/**
 * A meter that a fighter never had, such as a fighter's magic, is left out.
 * @param {Fighter} fighter
 */
export function metersOf(fighter) {
  return gaugesOf("meter").filter(({ key }) => fighter[key] || fighter.full[key]);
}

/** Or under a veil, the word that stands for them. @param {Fighter} fighter */
export function meters(fighter) {
  if (fighter.veiled) return el("span.looks", { class: fighter.health.split(" ")[0] }, fighter.health);
  return metersOf(fighter).map((gauge) => meter(fighter, gauge));
}

/** @param {Fighter} fighter @param {Gauge} gauge */
function meter(fighter, { key, label }) {
  const [value, full] = [fighter[key], fighter.full[key] ?? fighter[key]];
  const share = Math.max(0, Math.min(1, value / (full || 1)));
  return el(
    "span.meter",
    { key, class: share <= 1 / 3 && "low", style: { "--share": share.toFixed(3) } },
    el(
      "span.label",
      {
        class: label.includes(" ") && "long",
        "data-initial": label.replace(/(\S)\S*\s*/gu, "$1").toUpperCase(),
      },
      el("span", label),
    ),
    el("b", value, el("small", `/${full}`)),
  );
}

/** @param {Fighter} fighter @param {Gauge} gauge @returns {string[]} */
function effectWords(fighter, { key, label, kind }) {
  const value = fighter[key];
  if (isEmpty(value)) return [];
  return kind === "tags" ? value : [kind === "card" ? `${label} ${written(value)}` : label];
}

/** @param {Fighter} fighter */
const conditionsOf = ({ conditions, neutral }) => [
  ...conditions.map(({ name, rounds }) => (rounds ? `${name} (${rounds})` : name)),
  ...(neutral ? ["Bystander"] : []),
];
/** @param {Fighter} fighter */
const effectsOf = (fighter) => [
  ...conditionsOf(fighter),
  ...gaugesOf(...EFFECTS).flatMap((gauge) => effectWords(fighter, gauge)),
];
const tallies = new WeakMap();

/**
 * Room may run out, so the effects that the fewest fighters share come first.
 * @param {Fighter} fighter
 */
function rarestFirst(fighter) {
  const { fighters } = shownView();
  if (!tallies.has(fighters)) {
    const tally = new Map();
    for (const text of Object.values(fighters).flatMap(effectsOf)) {
      tally.set(text, (tally.get(text) ?? 0) + 1);
    }
    tallies.set(fighters, tally);
  }
  const tally = tallies.get(fighters);
  return effectsOf(fighter).sort((a, b) => tally.get(a) - tally.get(b));
}

/**
 * The effects as one line, or each in a ring if there are no more than `most`.
 * @param {Fighter} fighter @param {number} most
 */
export function effects(fighter, most) {
  const texts = rarestFirst(fighter);
  if (texts.length > most) return el("span.mark.line", withCards(texts.join(", ")));
  return texts.map((text) => el("span.mark.effect", withCards(text)));
}

/**
 * Numbers and words. Zero and the position go unsaid, unless `all` are wanted.
 * @param {Fighter} fighter
 */
export function marks(fighter, all = false) {
  return gaugesOf("text", "number", all && "position").map(({ key, label }) => {
    const value = fighter[key];
    if (isEmpty(value) || (value === 0 && !all)) return null;
    const speaksForItself = !all && /\p{L}/u.test(value);
    return speaksForItself ? el("span.mark", value) : el("span.mark", `${label} `, el("b", value));
  });
}

/**
 * Every gauge in words, for a screen reader.
 * @param {Fighter} fighter
 */
export function gaugeWords(fighter) {
  const gauges = table.system.gauges.flatMap(({ key, label, kind }) => {
    const value = fighter[key];
    if (isEmpty(value)) return [];
    if (kind === "meter") return `${label} ${value} of ${fighter.full[key] ?? value}`;
    if (kind === "flag") return label;
    return `${label} ${kind === "card" ? written(value) : value}`;
  });
  return [fighter.veiled && fighter.health, ...gauges, ...conditionsOf(fighter)];
}
