// Which draft the builder shows: the one asked for in the address, or the one it had.

/** @import { Draft, Fields, Settings } from "../types.js" */
import { Refusal, send } from "../../common/api.js";
import { kept } from "../../common/kept.js";
import { ask, examplesOf, host, systemCalled } from "../../home/host.js";
import { formsOf, read } from "../api.js";
import { draftOf } from "./encounter.js";
import { builder, keptDraft, remember, setDraft } from "./state.js";

/** @param {Draft} draft */
async function show(draft) {
  const forms = await formsOf(draft.system);
  Object.assign(builder, { forms, system: systemCalled(draft.system), checked: null, odds: null });
  builder.unfolded.clear();
  history.replaceState(null, "", `?system=${encodeURIComponent(draft.system)}${location.hash}`);
  setDraft(draft);
}

/**
 * Put an encounter in place of its system's draft, which Undo brings back.
 * @param {{draft: Fields, notes?: string[], settings?: Partial<Settings>}} found @param {string[]} [people]
 */
export function adopt({ draft: data, notes = [], settings }, people) {
  const old = keptDraft(data.system);
  if (old) remember(old, `replacing ${old.title || "the encounter"}`);
  const draft = draftOf(data, people);
  return show({ ...draft, notes, table: { ...draft.table, ...settings } });
}

/** @param {string} id */
export async function showSystem(id) {
  const system = systemCalled(id);
  if (!system) throw new Refusal("not_found", `There is no system called ${id}.`);
  const [example] = examplesOf(system);
  const last = keptDraft(id);
  if (last) return show(last);
  return adopt(example ? await read({ example: example.name }) : { draft: { system: id } });
}

/** @param {string} id */
async function copyTable(id) {
  const table = (await ask("GET", "/api/tables")).find((/** @type {Fields} */ one) => one.id === id);
  if (!table) throw new Refusal("not_found", "There is no such table. It may have been deleted.");
  const reply = await send("GET", `/api/tables/${table.id}/encounter`, table.referee);
  await adopt(await read({ text: await reply.text() }), Object.keys(table.seats));
}

export const showLatest = () => showSystem((systemCalled(keptDraft()?.system ?? "") ?? host.systems[0]).id);

/** @param {URLSearchParams} asked */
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
  const [table, example, system] = ["table", "example", "system"].map((key) => asked.get(key));
  if (table) return copyTable(table);
  if (example) return adopt(await read({ example }));
  return system ? showSystem(system) : showLatest();
}
