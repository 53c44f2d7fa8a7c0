// The controls for fields that hold several things. See forms.js for what a spot is.

import { check, el } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { formField, shown, suggestions, within } from "./forms.js";
import { blank, but, inWords, labelOf, typed } from "./schema.js";

const removal = (what, onclick) =>
  el("button.button.small.quiet.round", { "aria-label": `Remove ${what}`, onclick }, icon("close"));

/** Any of a few words. */
export function ticks(spot) {
  const chosen = shown(spot) ?? [];
  const words = [...new Set([...spot.schema.items.enum, ...chosen])];
  const set = (word) => (on) =>
    spot.set(words.filter((one) => (one === word ? on : chosen.includes(one))));
  return el(
    "div.row.ticks",
    words.map((word) => check(inWords(word), chosen.includes(word), set(word))),
  );
}

/** A box that hands on what is typed, at Enter or on leaving it. */
function adder(spot, props, add) {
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
    list: usual && usual.id,
    autocomplete: "off",
    onchange: ({ target }) => take(target),
  };
  const press = {
    "aria-label": `Add to ${spot.label}`,
    onclick: ({ currentTarget }) => take(currentTarget.parentNode.firstChild),
  };
  return el(
    "div.adder",
    { key: "adder" },
    el("input", { ...props, ...typing }),
    usual,
    el("button.button.small", press, "Add"),
  );
}

/** Words or numbers, in order. */
export function tags(spot, props) {
  const items = shown(spot) ?? [];
  const tag = (item, place) =>
    el(
      "li",
      inWords(item),
      removal(inWords(item), () => spot.set(items.toSpliced(place, 1))),
    );
  const add = (words) =>
    spot.set([...items, ...words.map((word) => typed(spot.schema.items ?? {}, word))]);
  return [adder(spot, props, add), items.length > 0 && el("ul.plain.tags", items.map(tag))];
}

function rowOf(spot, key, part, remove) {
  const row = within(spot, key, { ...part, labelOf });
  return el("div.entry-row", { key }, formField(row), removal(part.label, remove));
}

/** Add rows, and unfold those that fold. */
function grow(spot, value, keys) {
  spot.set(value);
  for (const key of keys) {
    const fold = document.getElementById(`${within(spot, key).id}-fold`);
    if (fold) fold.open = true;
  }
}

/** Rows by name. */
export function table(spot, props) {
  const rows = shown(spot) ?? {};
  const schema = spot.schema.rows ?? {};
  const set = (key) => (value) => spot.set(but(rows, key, value));
  // A row whose box is emptied stays until it is removed.
  const row = ([key, value]) =>
    rowOf(spot, key, { schema, value, label: key, set: (given) => set(key)(given ?? "") }, () =>
      set(key)(undefined),
    );
  const add = (keys) =>
    grow(
      spot,
      { ...rows, ...Object.fromEntries(keys.map((key) => [key, blank(schema)])), ...rows },
      keys,
    );
  return [
    el("div.rows", Object.entries(rows).map(row)),
    adder(
      spot,
      { ...props, "aria-label": `A new row of ${spot.label}`, placeholder: "Name a new row" },
      add,
    ),
  ];
}

/** Rows in order. */
export function list(spot, { id }) {
  const items = shown(spot) ?? [];
  const schema = spot.schema.items;
  const row = (value, place) => {
    const label = value?.name || `${spot.label} ${place + 1}`;
    const set = (given) => spot.set(items.with(place, given ?? blank(schema)));
    return rowOf(spot, place, { schema, value, label, set }, () =>
      spot.set(items.toSpliced(place, 1)),
    );
  };
  const add = { id, onclick: () => grow(spot, [...items, blank(schema)], [items.length]) };
  return [
    el("div.rows", items.map(row)),
    el("div.row", el("button.button.small", add, icon("plus"), `Add to ${spot.label}`)),
  ];
}
