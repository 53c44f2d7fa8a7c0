// After each change: ask the engine what is wrong with the draft, or else what its odds are.

/** @import { Checked, Fields, Member, Odds } from "../types.js" */
import { ask } from "../../home/host.js";
import { follow } from "../../lab/news.js";
import { dataOf } from "./encounter.js";
import { builder, redraw } from "./state.js";

const TYPING_MS = 250;

/** @type {string | undefined} */
let lastChecked;
/** @type {(() => Promise<void>) | null} */
let pending = null;
/** @type {number | undefined} */
let timer;
/** @type {AbortController | undefined} */
let checking;
// What the odds that are showing, or being worked out, are the odds of.
/** @type {string | undefined} */
let oddsOf;
/** @type {AbortController | undefined} */
let simulating;

/** The draft as it would be fought: in a campaign, under its rules and against tonight's party. */
export function fought() {
  const data = dataOf(builder.draft);
  if (!builder.campaign) return data;
  const { party, rules, variant } = builder.campaign;
  return { variant: { title: variant, rules }, ...data, fighter: [...party, ...data.fighter] };
}

/** All that the odds depend on. */
const fightText = () =>
  JSON.stringify([
    { ...dataOf(builder.draft), title: "", description: "" },
    builder.draft.entries.map(({ id }) => id),
  ]);

/** Look at the draft shortly, if it has changed. */
export function checkSoon() {
  const text = JSON.stringify([builder.draft.title, builder.draft.description, fightText()]);
  if (text === lastChecked && (builder.checked || pending)) return;
  lastChecked = text;
  if (!builder.checked || fightText() !== oddsOf) {
    simulating?.abort();
    oddsOf = undefined;
    builder.odds &&= { ...builder.odds, stale: true, working: true };
  }
  checking?.abort();
  clearTimeout(timer);
  pending = () => {
    clearTimeout(timer);
    const done = checkNow();
    pending = () => done;
    return done;
  };
  timer = setTimeout(pending, builder.checked ? TYPING_MS : 0);
}

/** The check on the draft as it is now. */
export async function latestCheck() {
  if (builder.checked?.trouble) checkAgain();
  while (pending) await pending();
  return /** @type {Checked} */ (builder.checked);
}

export function checkAgain() {
  lastChecked = oddsOf = undefined;
  checkSoon();
}

async function checkNow() {
  checking = new AbortController();
  const { signal } = checking;
  const draft = fought();
  const ids = [...(builder.campaign?.party ?? []).map(() => 0), ...builder.draft.entries.map(({ id }) => id)];
  const checked = await ask("POST", "/api/builder/check", { draft }, { signal }).catch((error) => ({
    ...{ faults: [], warnings: [], members: [], text: null },
    trouble: error.message,
  }));
  if (signal.aborted) return;
  pending = null;
  // Places become ids, which hold while fighters are added and removed.
  for (const fault of checked.faults) fault.entry = ids[fault.at];
  for (const member of checked.members) member.entry = ids[member.entry];
  builder.checked = checked;
  simulate(checked.text && draft, checked.members);
  redraw();
}

/** @param {Fields | null} draft @param {Member[]} members */
async function simulate(draft, members) {
  const text = fightText();
  if (draft && text === oddsOf && builder.odds) return;
  oddsOf = text;
  simulating?.abort();
  if (!draft) {
    builder.odds = null;
    return;
  }
  simulating = new AbortController();
  const { signal } = simulating;
  /** @param {Odds} odds */
  const settle = (odds) => {
    builder.odds = odds;
    redraw();
  };
  builder.odds = { ...builder.odds, stale: true, working: true, trouble: null };
  try {
    await follow("/api/lab/chances", { draft }, signal, ({ chances }) =>
      settle({ ...chances, members, working: true }),
    );
    settle({ ...builder.odds, working: false });
  } catch (error) {
    if (!signal.aborted) settle({ trouble: /** @type {Error} */ (error).message });
  }
}
