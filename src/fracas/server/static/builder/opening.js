// Which draft the builder shows: the one asked for in the address, or the one it had.

import { Refusal, send } from "../common/api.js";
import { kept } from "../common/kept.js";
import { ask, examplesOf, host, systemCalled } from "../home/host.js";
import { bench, draftOf, keptDraft, remember, takeUp } from "./draft.js";
import { resolved } from "./schema.js";

export const read = (body, options) => ask("POST", "/api/builder/read", body, options);

const fetched = new Map();

export async function formsOf(system) {
  if (!fetched.has(system)) {
    const forms = await ask("GET", `/api/builder/forms/${encodeURIComponent(system)}`);
    for (const name of ["sheet", "billing", "switches"]) forms[name] = resolved(forms[name]);
    fetched.set(system, forms);
  }
  return fetched.get(system);
}

async function show(draft) {
  const forms = await formsOf(draft.system);
  Object.assign(bench, { forms, system: systemCalled(draft.system), verdict: null, odds: null });
  bench.unfolded.clear();
  history.replaceState(null, "", `?system=${encodeURIComponent(draft.system)}${location.hash}`);
  takeUp(draft);
}

/** Put an encounter in place of its system's draft, which Undo brings back. */
export function adopt({ draft: data, notes = [], settings }, people) {
  const old = keptDraft(data.system);
  if (old) remember(old, `replacing ${old.title || "the encounter"}`);
  const draft = draftOf(data, people);
  return show({ ...draft, notes, table: { ...draft.table, ...settings } });
}

export async function showSystem(id) {
  const system = systemCalled(id);
  if (!system) throw new Refusal("not_found", `There is no system called ${id}.`);
  const [example] = examplesOf(system);
  if (keptDraft(id)) return show(keptDraft(id));
  return adopt(example ? await read({ example: example.name }) : { draft: { system: id } });
}

async function copyTable(id) {
  const table = (await ask("GET", "/api/tables")).find((one) => one.id === id);
  if (!table) throw new Refusal("not_found", "There is no such table. It may have been deleted.");
  const reply = await send("GET", `/api/tables/${table.id}/encounter`, table.referee);
  await adopt(await read({ text: await reply.text() }), Object.keys(table.seats));
}

export const showLatest = () =>
  showSystem((systemCalled(keptDraft()?.system) ?? host.systems[0]).id);

export async function showAsked(asked) {
  // Another page of this tab may leave {encounter: a file's text, people: names, notes: sentences,
  // settings: the table's}.
  const prepared = kept("sessionStorage", "prepared");
  const { encounter, people, notes = [], settings } = prepared.get() ?? {};
  if (encounter) {
    prepared.set(null);
    const found = await read({ text: encounter });
    return adopt({ ...found, notes: [...notes, ...found.notes], settings }, people);
  }
  if (asked.has("table")) return copyTable(asked.get("table"));
  if (asked.has("example")) return adopt(await read({ example: asked.get("example") }));
  return asked.has("system") ? showSystem(asked.get("system")) : showLatest();
}
