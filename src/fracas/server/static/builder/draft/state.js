// The encounter being built. There is one for each system, kept in this browser at every change.

/** @import { Checked, Draft, Forms, Odds, System } from "../types.js" */
import { kept } from "../../common/kept.js";
import { VERSION } from "./encounter.js";

const UNDOS = 20;

// Nothing is drawn until a draft is open, so the first three are always there to be read.
export const builder = {
  draft: /** @type {Draft} */ (/** @type {unknown} */ (null)),
  system: /** @type {System} */ ({}),
  forms: /** @type {Forms} */ ({}),
  /** @type {Checked | null} What the server last said of the draft. See checking.js. */
  checked: null,
  /** @type {Odds | null} */
  odds: null,
  /** @type {Set<number>} The entries whose sheets are showing. */
  unfolded: new Set(),
  unsaved: false,
};

/** @type {(() => void)[]} */
const listeners = [];
/** @param {() => void} listen */
export const onChange = (listen) => listeners.push(listen);
export const redraw = () => {
  for (const listen of listeners) listen();
};

// A tab keeps its own draft through a reload; a new tab starts from the latest of any.
/** @param {string} name */
const stores = (name) => [kept("sessionStorage", name), kept("localStorage", name)];
/** @param {string} name */
const recall = (name) =>
  stores(name)
    .map((store) => store.get())
    .find(Boolean);
/** @param {string} name @param {unknown} value */
const keep = (name, value) =>
  stores(name)
    .map((store) => store.set(value))
    .some(Boolean);
/** @param {string} system */
const undos = (system) => kept("sessionStorage", `undo.${system}`);

/** @param {string} [system] @returns {Draft | null} */
export function keptDraft(system = recall("system")) {
  const draft = recall(`draft.${system}`);
  return draft?.version === VERSION ? draft : null;
}

/** @type {string | undefined} */
let lastChange;

/**
 * Change the draft. A run of changes of the same `what` is one step to Undo.
 * @param {(draft: Draft) => unknown} edit
 */
export function change(edit, what = "the latest edits") {
  if (what !== lastChange) remember(builder.draft, what);
  lastChange = what;
  edit(builder.draft);
  keepDraft();
}

/**
 * Put another draft in the builder.
 * @param {Draft} draft
 */
export function setDraft(draft) {
  builder.draft = draft;
  lastChange = undefined;
  keepDraft();
}

function keepDraft() {
  const { system } = builder.draft;
  keep("system", system);
  builder.unsaved = !keep(`draft.${system}`, builder.draft);
  redraw();
}

/** @param {Draft} draft @param {string} what */
export function remember(draft, what) {
  const store = undos(draft.system);
  const steps = [...(store.get() ?? []), { what, draft }].slice(-UNDOS);
  while (!store.set(steps) && steps.length > 1) steps.shift();
  lastUndo = undefined;
}

/** @type {{system: string, what?: string} | undefined} */
let lastUndo;

/** What Undo would take back, if anything. */
export function undoable() {
  const { system } = builder.draft;
  if (lastUndo?.system !== system) lastUndo = { system, what: undos(system).get()?.at(-1)?.what };
  return lastUndo.what;
}

export function undo() {
  const store = undos(builder.draft.system);
  const steps = store.get() ?? [];
  if (!steps.length) return;
  const { draft } = steps.pop();
  store.set(steps);
  lastUndo = undefined;
  setDraft(draft);
}
