// The encounter being built, with Undo and Redo. Every change goes to its keeper.

/** @import { Checked, Draft, Fields, Forms, Keeper, Odds, System } from "../types.js" */
import { kept } from "../../common/kept.js";

const UNDOS = 50;

// Nothing is drawn until a draft is open, so the first four are always there to be read.
export const builder = {
  draft: /** @type {Draft} */ (/** @type {unknown} */ (null)),
  system: /** @type {System} */ ({}),
  forms: /** @type {Forms} */ ({}),
  keeper: /** @type {Keeper} */ ({}),
  /** @type {{title: string, link: string, party: Fields[], rules: Fields, variant: string} | null} */
  campaign: null,
  /** @type {Checked | null} What the server last said of the draft. See checking.js. */
  checked: null,
  /** @type {Odds | null} */
  odds: null,
  /** @type {Set<number>} The entries whose sheets are showing. */
  unfolded: new Set(),
  /** @type {import("../../common/dom.js").Child} What to say if the draft is not being kept. */
  unsaved: null,
};

/** @type {(() => void)[]} */
const listeners = [];
/** @param {() => void} listen */
export const onChange = (listen) => listeners.push(listen);
export const redraw = () => {
  for (const listen of listeners) listen();
};

/** @typedef {"undo" | "redo"} Way */
/** @param {Way} way */
const steps = (way) => kept("sessionStorage", `${way}.${builder.keeper.name}`);

/** @type {Element | null} The box that the last change was typed in. */
let typingIn = null;

/**
 * Change the draft. Each change is a step to Undo, but for more typing in the same box.
 * @param {(draft: Draft) => unknown} edit
 */
export function change(edit, what = "the last edit") {
  const box = window.event?.type === "input" ? document.activeElement : null;
  if (!box || box !== typingIn) remember(builder.draft, what);
  typingIn = box;
  edit(builder.draft);
  setDraft(builder.draft);
}

/** @param {Draft} draft */
export function setDraft(draft) {
  builder.draft = draft;
  builder.keeper.keep(draft);
  redraw();
}

/** @param {Way} way @param {Draft} draft @param {string} what */
function push(way, draft, what) {
  const all = [...(steps(way).get() ?? []), { what, draft }].slice(-UNDOS);
  while (!steps(way).set(all) && all.length > 1) all.shift();
  latest.clear();
}

/** @param {Draft} draft @param {string} what */
export function remember(draft, what) {
  steps("redo").set(null);
  push("undo", draft, what);
}

// Reading the steps at every keystroke would be slow.
const latest = new Map();

/** What Undo or Redo would do, if anything. @param {Way} way @returns {string | undefined} */
export function nextStep(way) {
  const key = `${way} ${builder.keeper.name}`;
  if (!latest.has(key)) latest.set(key, steps(way).get()?.at(-1)?.what);
  return latest.get(key);
}

/** @param {Way} way */
export function step(way) {
  const all = steps(way).get() ?? [];
  if (!all.length) return;
  const { draft, what } = all.pop();
  steps(way).set(all);
  push(way === "undo" ? "redo" : "undo", builder.draft, what);
  typingIn = null;
  setDraft(draft);
}
