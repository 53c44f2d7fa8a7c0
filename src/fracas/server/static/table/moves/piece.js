// One move being put together from its parts: a card, a verb, a target and a number.

import { held, written } from "../../common/cards.js";
import { capital } from "../../common/words.js";
import { table } from "../state/table.js";

/** @import { Option } from "../state/types.js" */

export const DECLINE = "decline";

/** @template T @param {(T | undefined)[]} values */
const distinct = (values) => [...new Set(values)].filter((value) => value !== undefined);

/**
 * Options with the same verb differ only in their card, target or number.
 * @param {Option} option
 */
export const verbOf = (option) => `${option.form} ${option.word ?? ""}`;

/** @param {Option} option */
const describing = (option) => table.system.verbs.find(({ form }) => form === option.form);

/** @param {Option} option */
export const meaningOf = (option) => describing(option)?.meaning;

const SLOT = /( ?)\b([TCHNW])\b/g;
const BRACKETED = /\[([^\]]*\b([TCN])\b[^\]]*)\]/g;

/**
 * A verb's label, or else its form, with the slots filled. `[ on T]` goes while T is unknown.
 * @param {Option} option @param {{T?: string, N?: number, C?: string}} parts
 */
function worded(option, parts) {
  const stat = table.system.gauges.find(({ key }) => key === option.word);
  /** @type {Record<string, unknown>} */
  const known = { ...parts, W: stat?.label ?? option.word };
  /** @param {string} slot @param {string} words */
  const ifKnown = (slot, words) => (known[slot] === undefined ? "" : words);
  return capital(
    (describing(option)?.label || option.form)
      .replace(BRACKETED, (_, words, slot) => ifKnown(slot, words))
      .replace(SLOT, (_, gap, slot) => ifKnown(slot, gap + known[slot])),
  );
}

/**
 * `Strike`, `Ready knife`, `Move…`
 * @param {Option} option
 */
export const verbLabel = (option) => worded(option, {}) + ("number" in option ? "…" : "");

/**
 * `Strike Bo · 8♣ + 4♣`, for a move and the pieces added to it.
 * @param {Option[]} options
 */
export function moveLabel([first, ...added]) {
  const card = first.card && written(first.card);
  const placed = /\bC\b/.test(describing(first)?.label ?? "");
  const head = worded(first, { T: first.target, N: first.number, C: placed ? card : undefined });
  const tail = card && !placed ? `${first.target ? " ·" : ""} ${card}` : "";
  const more = added.map((option) => ` + ${option.card ? written(option.card) : option.target}`);
  return head + tail + more.join("");
}

/**
 * @typedef {{card?: string, slot?: string, face?: string, verb?: string, target?: string,
 *   number?: number}} Parts
 */

export class Piece {
  /** @type {string[]} */ targets = [];
  /** @type {number[]} */ numbers = [];

  /**
   * `slot` tells twin cards in a hand apart. `face` is the card, or what a Joker stands for.
   * @param {Option[]} options @param {Parts} parts
   */
  constructor(options, { card, slot, face, verb, target, number }) {
    this.options = options;
    this.card = card;
    this.slot = slot;
    this.face = face;
    this.verb = verb;
    this.target = target;
    this.number = number;
    this.settle();
  }

  /** The options for this piece's card, or those that need none. */
  get offered() {
    return this.options.filter((option) => (option.card && held(option.card)) === this.card);
  }

  get faces() {
    return distinct(this.offered.map((option) => option.card));
  }

  get #forFace() {
    return this.offered.filter((option) => !this.face || option.card === this.face);
  }

  /** One option of each verb that could go with the card. */
  get verbs() {
    return oneOfEachVerb(this.#forFace);
  }

  get #forVerb() {
    return this.#forFace.filter((option) => verbOf(option) === this.verb);
  }

  /** The move, once nothing more is needed. */
  get option() {
    return this.#forVerb.find(
      ({ card, target, number }) => card === this.face && target === this.target && number === this.number,
    );
  }

  /** Drop the parts that no longer fit, and fill in those that have only one answer. */
  settle() {
    /** @template T @param {T | undefined} value @param {T[]} values */
    const kept = (value, values) =>
      value !== undefined && values.includes(value) ? value : values.length === 1 ? values[0] : undefined;
    this.face = kept(this.face, this.faces);
    const verbs = this.verbs.map(verbOf);
    if (!verbs.includes(this.verb ?? "")) this.verb = verbs[0];
    this.targets = distinct(this.#forVerb.map((option) => option.target));
    this.numbers = distinct(this.#forVerb.map((option) => option.number)).sort((a, b) => a - b);
    this.target = kept(this.target, this.targets);
    this.number = kept(this.number, this.numbers);
  }
}

/** @param {Option[]} options */
export function oneOfEachVerb(options) {
  /** @type {Map<string, Option>} */
  const first = new Map();
  for (const option of options) if (!first.has(verbOf(option))) first.set(verbOf(option), option);
  return [...first.values()];
}
