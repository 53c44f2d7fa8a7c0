// The encounter being built. There is one for each system, kept in this browser at every change.

import { kept } from "../common/kept.js";
import { USUAL_PACE } from "../common/paces.js";

const UNDOS = 20;

export const bench = {
  draft: null,
  system: null,
  forms: null,
  // What the server last said of the draft, and of which entries. See judging.js.
  verdict: null,
  odds: null,
  // The entries whose sheets are showing.
  unfolded: new Set(),
  unsaved: false,
};

const listeners = [];
export const onChange = (listen) => listeners.push(listen);
export const redraw = () => listeners.forEach((listen) => listen());

// A tab keeps its own draft through a reload; a new tab starts from the latest of any.
const stores = (name) => ["sessionStorage", "localStorage"].map((store) => kept(store, name));
const recall = (name) =>
  stores(name)
    .map((store) => store.get())
    .find(Boolean);
const keep = (name, value) =>
  stores(name)
    .map((store) => store.set(value))
    .some(Boolean);
const undos = (system) => kept("sessionStorage", `undo.${system}`);

// Goes up if the shape of a kept draft changes.
const VERSION = 1;

export function keptDraft(system = recall("system")) {
  const draft = recall(`draft.${system}`);
  return draft?.version === VERSION ? draft : null;
}

const newId = (draft) => ++draft.ids;

/** A draft from an encounter file's data. `people` names the fighters that get a seat. */
export function draftOf(
  { system, title = "", description = "", rules = {}, fighter = [] },
  people,
) {
  const table = { manual: false, hints: true, pace: USUAL_PACE, seed: "" };
  const draft = { version: VERSION, ids: 0, system, title, description, rules, table };
  Object.assign(draft, { sides: [], entries: [], notes: [] });
  for (const { side, ...fields } of fighter) {
    const own = sideCalled(draft, String(side ?? ""));
    const seated = people ? people.some((name) => isOf(fields, name)) : own === draft.sides[0];
    draft.entries.push({
      id: newId(draft),
      side: own.id,
      fields,
      runner: seated ? "player" : "bot",
    });
  }
  while (draft.sides.length < 2) addSide(draft);
  return draft;
}

const isOf = ({ name, count }, member) =>
  member === name || (count > 1 && member.replace(/ \d+$/, "") === name);

/** The draft as an encounter file's data. */
export function dataOf({ system, title, description, rules, sides, entries }) {
  const sideOf = (entry) => sides.find(({ id }) => id === entry.side).name;
  const fighter = entries.map((one) => ({ name: "", side: sideOf(one), ...one.fields }));
  return { system, title, description, rules, fighter };
}

let lastChange;

/** Change the draft. A run of changes of the same `what` is one step to Undo. */
export function change(edit, what = "the latest edits") {
  if (what !== lastChange) remember(bench.draft, what);
  lastChange = what;
  edit(bench.draft);
  keepDraft();
}

/** Put another draft on the bench. */
export function takeUp(draft) {
  bench.draft = draft;
  lastChange = undefined;
  keepDraft();
}

function keepDraft() {
  const { system } = bench.draft;
  keep("system", system);
  bench.unsaved = !keep(`draft.${system}`, bench.draft);
  redraw();
}

export function remember(draft, what) {
  const store = undos(draft.system);
  const steps = [...(store.get() ?? []), { what, draft }].slice(-UNDOS);
  while (!store.set(steps) && steps.length > 1) steps.shift();
  lastUndo = undefined;
}

let lastUndo;

/** What Undo would take back, if anything. */
export function undoable() {
  const { system } = bench.draft;
  if (lastUndo?.system !== system) lastUndo = { system, what: undos(system).get()?.at(-1)?.what };
  return lastUndo.what;
}

export function undo() {
  const store = undos(bench.draft.system);
  const steps = store.get() ?? [];
  if (!steps.length) return;
  const { draft } = steps.pop();
  store.set(steps);
  lastUndo = undefined;
  takeUp(draft);
}

/** How many fighters these `[[fighter]]` entries come to. */
export const strengthOf = (entries) =>
  entries.reduce((sum, { count }) => sum + (Number(count) || 1), 0);

export const sameName = (a, b) => String(a).trim().toLowerCase() === String(b).trim().toLowerCase();

export function sideCalled(draft, name) {
  const side = draft.sides.find((one) => sameName(one.name, name));
  return side ?? draft.sides[draft.sides.push({ id: newId(draft), name }) - 1];
}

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

function unused(name, taken) {
  const stem = String(name).replace(/ \(\d+\)$/, "");
  let fresh = name;
  for (let number = 2; taken.some((other) => sameName(other, fresh)); number++) {
    fresh = `${stem} (${number})`;
  }
  return fresh;
}

/** Put a fighter on a side, after its allies and under a name of its own. */
export function enlist(draft, side, fields, runner) {
  const { entries, sides } = draft;
  const rank = (id) => sides.findIndex((one) => one.id === id);
  const place = entries.findLastIndex((entry) => rank(entry.side) <= rank(side.id)) + 1;
  const name = unused(
    fields.name,
    entries.map((entry) => entry.fields.name),
  );
  const entry = { id: newId(draft), side: side.id, fields: structuredClone({ ...fields, name }) };
  entry.runner = runner ?? (side === sides[0] ? "player" : "bot");
  entries.splice(place, 0, entry);
  return entry;
}
