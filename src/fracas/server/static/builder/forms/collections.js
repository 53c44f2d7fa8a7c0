// The controls for fields that hold several things.

/** @import { Fields, Render, Spot } from "../types.js" */
import { check, el } from "../../common/dom.js";
import { icon } from "../../common/icons.js";
import { blank, but, inWords, labelOf, typed } from "./schema.js";
import { shown, suggestions, within } from "./spots.js";

/** @param {unknown[]} items @param {number} place */
const without = (items, place) => items.filter((_, other) => other !== place);

/** @param {string} what @param {() => unknown} onclick */
const removal = (what, onclick) =>
  el("button.button.small.quiet.round", { "aria-label": `Remove ${what}`, onclick }, icon("close"));

/**
 * Any of a few words.
 * @param {Spot} spot
 */
export function ticks(spot) {
  const chosen = shown(spot) ?? [];
  const words = [...new Set([...spot.schema.items.enum, ...chosen])];
  const set = (/** @type {string} */ word) => (/** @type {boolean} */ on) =>
    spot.set(words.filter((one) => (one === word ? on : chosen.includes(one))));
  return el(
    "div.row.ticks",
    words.map((word) => check(inWords(word), chosen.includes(word), set(word))),
  );
}

/**
 * A box that hands on what is typed, at Enter or on leaving it.
 * @param {Spot} spot @param {Fields} props @param {(words: string[]) => void} add
 */
function adder(spot, props, add) {
  /** @param {HTMLInputElement} input */
  const take = (input) => {
    const words = input.value
      .split(",")
      .map((word) => word.trim())
      .filter(Boolean);
    input.value = "";
    if (words.length) add(words);
  };
  const usual = suggestions(spot);
  const typing = {
    list: usual?.id,
    autocomplete: "off",
    onchange: (/** @type {any} */ { target }) => take(target),
  };
  const press = {
    "aria-label": `Add to ${spot.label}`,
    onclick: (/** @type {any} */ { currentTarget }) => take(currentTarget.parentNode.firstChild),
  };
  return el(
    "div.adder",
    { key: "adder" },
    el("input", { ...props, ...typing }),
    usual,
    el("button.button.small", press, "Add"),
  );
}

/**
 * Words or numbers, in order.
 * @param {Spot} spot @param {Fields} props
 */
export function tags(spot, props) {
  const items = shown(spot) ?? [];
  /** @param {unknown} item @param {number} place */
  const tag = (item, place) =>
    el(
      "li",
      inWords(item),
      removal(inWords(item), () => spot.set(without(items, place))),
    );
  const add = (/** @type {string[]} */ words) =>
    spot.set([...items, ...words.map((word) => typed(spot.schema.items ?? {}, word))]);
  return [adder(spot, props, add), items.length > 0 && el("ul.plain.tags", items.map(tag))];
}

/** @param {Spot} spot @param {string | number} key @param {Partial<Spot> & {label: string}} part @param {Render} formField @param {() => void} remove */
function rowOf(spot, key, part, formField, remove) {
  const row = within(spot, key, { ...part, labelOf });
  return el("div.entry-row", { key }, formField(row), removal(part.label, remove));
}

/**
 * Add rows, and unfold those that fold.
 * @param {Spot} spot @param {unknown} value @param {(string | number)[]} keys
 */
function grow(spot, value, keys) {
  spot.set(value);
  for (const key of keys) {
    const fold = document.getElementById(`${within(spot, key).id}-fold`);
    if (fold instanceof HTMLDetailsElement) fold.open = true;
  }
}

/**
 * Rows by name.
 * @param {Spot} spot @param {Fields} props @param {Render} formField
 */
export function table(spot, props, formField) {
  const rows = shown(spot) ?? {};
  const schema = spot.schema.rows ?? {};
  const set = (/** @type {string} */ key) => (/** @type {unknown} */ value) =>
    spot.set(but(rows, key, value));
  // A row whose box is emptied stays until it is removed.
  const row = (/** @type {[string, unknown]} */ [key, value]) =>
    rowOf(spot, key, { schema, value, label: key, set: (given) => set(key)(given ?? "") }, formField, () =>
      set(key)(undefined),
    );
  // A row that the game has already starts as it is, and not as a blank that would replace it.
  const first = (/** @type {string} */ key) =>
    structuredClone(spot.schema.stock?.[key.toLowerCase()] ?? spot.usual?.[key]) ?? blank(schema);
  const add = (/** @type {string[]} */ keys) =>
    grow(spot, { ...rows, ...Object.fromEntries(keys.map((key) => [key, first(key)])), ...rows }, keys);
  return [
    el("div.rows", Object.entries(rows).map(row)),
    adder(spot, { ...props, "aria-label": `A new row of ${spot.label}`, placeholder: "Name a new row" }, add),
  ];
}

/**
 * Rows in order.
 * @param {Spot} spot @param {Fields} props @param {Render} formField
 */
export function list(spot, { id }, formField) {
  const items = shown(spot) ?? [];
  const schema = spot.schema.items;
  /** @param {any} value @param {number} place */
  const row = (value, place) => {
    const label = value?.name || `${spot.label} ${place + 1}`;
    const set = (/** @type {unknown} */ given) =>
      spot.set(Object.assign([...items], { [place]: given ?? blank(schema) }));
    return rowOf(spot, place, { schema, value, label, set }, formField, () =>
      spot.set(without(items, place)),
    );
  };
  const add = { id, onclick: () => grow(spot, [...items, blank(schema)], [items.length]) };
  return [
    el("div.rows", items.map(row)),
    el("div.row", el("button.button.small", add, icon("plus"), `Add to ${spot.label}`)),
  ];
}
