// After each change: ask the engine what is wrong with the draft, or else what its odds are.

import { ask } from "../home/host.js";
import { follow } from "../lab/news.js";
import { bench, dataOf, redraw } from "./draft.js";

const TYPING_MS = 250;

let judged;
let pending = null;
let timer;
let checking;
// What the odds that are showing, or being worked out, are the odds of.
let weighed;
let weighing;

/** All that the odds depend on. */
const fightText = () =>
  JSON.stringify([
    { ...dataOf(bench.draft), title: "", description: "" },
    bench.draft.entries.map(({ id }) => id),
  ]);

/** Look at the draft shortly, if it has changed. */
export function judgeSoon() {
  const text = JSON.stringify([bench.draft.title, bench.draft.description, fightText()]);
  if (text === judged && (bench.verdict || pending)) return;
  judged = text;
  if (!bench.verdict || fightText() !== weighed) {
    weighing?.abort();
    weighed = undefined;
    bench.odds &&= { ...bench.odds, stale: true, working: true };
  }
  checking?.abort();
  clearTimeout(timer);
  pending = () => {
    clearTimeout(timer);
    const done = judge();
    pending = () => done;
    return done;
  };
  timer = setTimeout(pending, bench.verdict ? TYPING_MS : 0);
}

/** The verdict on the draft as it is now. */
export async function verdictNow() {
  if (bench.verdict?.trouble) judgeAgain();
  while (pending) await pending();
  return bench.verdict;
}

export function judgeAgain() {
  judged = weighed = undefined;
  judgeSoon();
}

async function judge() {
  const { signal } = (checking = new AbortController());
  const draft = dataOf(bench.draft);
  const ids = bench.draft.entries.map(({ id }) => id);
  const verdict = await ask("POST", "/api/builder/check", { draft }, { signal }).catch((error) => ({
    ...{ faults: [], warnings: [], members: [], text: null },
    trouble: error.message,
  }));
  if (signal.aborted) return;
  pending = null;
  // Places become ids, which hold while fighters are added and removed.
  for (const fault of verdict.faults) fault.entry = ids[fault.at];
  for (const member of verdict.members) member.entry = ids[member.entry];
  bench.verdict = verdict;
  weigh(verdict.text && draft, verdict.members);
  redraw();
}

async function weigh(draft, members) {
  const text = fightText();
  if (draft && text === weighed && bench.odds) return;
  weighed = text;
  weighing?.abort();
  if (!draft) return (bench.odds = null);
  const { signal } = (weighing = new AbortController());
  const settle = (odds) => {
    bench.odds = odds;
    redraw();
  };
  bench.odds = { ...bench.odds, stale: true, working: true, trouble: null };
  try {
    await follow("/api/lab/chances", { draft }, signal, ({ chances }) =>
      settle({ ...chances, members, working: true }),
    );
    settle({ ...bench.odds, working: false });
  } catch (error) {
    if (!signal.aborted) settle({ trouble: error.message });
  }
}
