// A draft: an encounter with ids for its sides and entries, and the settings of its table.

/** @import { Draft, Entry, Fields, Runner, Side } from "../types.js" */
import { USUAL_PACE } from "../../common/paces.js";

// Goes up if the shape of a kept draft changes.
export const VERSION = 1;

// An encounter file says nothing of its table, so a download keeps that in a comment.
export const TABLE_COMMENT = "# At the table: ";

/** @param {Draft} draft */
const newId = (draft) => ++draft.ids;

/**
 * A draft from an encounter file's data. In a campaign it holds `onlyFoes`.
 * @param {Fields} data
 * @param {{table?: Fields, seats?: string[][], runners?: Record<string, Runner>}} [settings]
 * @returns {Draft}
 */
export function draftOf(data, { table, seats = [], runners } = {}, onlyFoes = false) {
  const { system, title = "", description = "", rules = {}, at_hand = [], variant, fighter = [] } = data;
  /** @type {Draft} */
  const draft = {
    version: VERSION,
    ids: 0,
    system,
    title,
    description,
    variant: variant?.title ?? "",
    rules: { ...variant?.rules, ...rules },
    at_hand,
    table: { manual: false, hints: true, veiled: true, pace: USUAL_PACE, seed: "", ...table },
    sides: [],
    entries: [],
    notes: [],
  };
  for (const { side, ...fields } of fighter) {
    if (onlyFoes && sameName(side, "party")) continue;
    const own = sideCalled(draft, String(side ?? ""));
    const usual = own === draft.sides[0] && !onlyFoes && !runners ? "player" : "bot";
    const known = Object.keys(runners ?? {}).find((name) => isOf(fields, name));
    const seat = seats.findIndex((names) => names.some((name) => isOf(fields, name)));
    const runner = known && runners ? runners[known] : usual;
    draft.entries.push({ id: newId(draft), side: own.id, fields, runner, seat: seat + 1 });
  }
  if (onlyFoes && !draft.sides.length) sideCalled(draft, "foes");
  while (!onlyFoes && draft.sides.length < 2) addSide(draft);
  return draft;
}

/** What `draftOf` needs beside an encounter's data, to give this draft back. @param {Draft} draft */
export function settingsOf({ table: { follows: _, ...table }, entries }) {
  return { table, runners: Object.fromEntries(entries.map(({ fields, runner }) => [fields.name, runner])) };
}

/** @param {Fields} fields @param {string} member */
const isOf = ({ name, count }, member) =>
  member === name || (count > 1 && member.replace(/ \d+$/, "") === name);

/**
 * The draft as an encounter file's data.
 * @param {Draft} draft
 */
export function dataOf({ system, title, description, variant, rules, at_hand = [], sides, entries }) {
  /** @param {Entry} entry */
  const sideOf = (entry) => sides.find(({ id }) => id === entry.side)?.name;
  const fighter = entries.map((one) => ({ name: "", side: sideOf(one), ...one.fields }));
  return {
    system,
    title,
    description,
    ...(variant && { variant: { title: variant } }),
    at_hand,
    rules,
    fighter,
  };
}

/**
 * How many fighters these `[[fighter]]` entries come to.
 * @param {Fields[]} entries @returns {number}
 */
export const headcountOf = (entries) => entries.reduce((sum, { count }) => sum + (Number(count) || 1), 0);

/** @param {unknown} a @param {unknown} b */
export const sameName = (a, b) => String(a).trim().toLowerCase() === String(b).trim().toLowerCase();

/** @param {Draft} draft @param {string} name */
export function sideCalled(draft, name) {
  const side = draft.sides.find((one) => sameName(one.name, name));
  return side ?? draft.sides[draft.sides.push({ id: newId(draft), name }) - 1];
}

/** @param {Draft} draft */
export function addSide(draft) {
  const usual = ["party", "foes"][draft.sides.length] ?? "others";
  return sideCalled(
    draft,
    unused(
      usual,
      draft.sides.map(({ name }) => name),
    ),
  );
}

/** @param {string} name @param {string[]} taken */
function unused(name, taken) {
  const stem = String(name).replace(/ \(\d+\)$/, "");
  let fresh = name;
  for (let number = 2; taken.some((other) => sameName(other, fresh)); number++) {
    fresh = `${stem} (${number})`;
  }
  return fresh;
}

/**
 * Put a fighter on a side, after its allies and under a name of its own.
 * @param {Draft} draft @param {Side} side @param {Fields} fields @param {Runner} [runner]
 */
export function enlist(draft, side, fields, runner) {
  const { entries, sides } = draft;
  /** @param {number} id */
  const rank = (id) => sides.findIndex((one) => one.id === id);
  const place = entries.findLastIndex((entry) => rank(entry.side) <= rank(side.id)) + 1;
  const name = unused(
    fields.name,
    entries.map((entry) => entry.fields.name),
  );
  /** @type {Entry} */
  const entry = {
    id: newId(draft),
    side: side.id,
    fields: structuredClone({ ...fields, name }),
    runner: runner ?? (side === sides[0] && sides.length > 1 ? "player" : "bot"),
  };
  entries.splice(place, 0, entry);
  return entry;
}
