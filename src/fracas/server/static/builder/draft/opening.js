// Which draft the builder shows: the one asked for in the address, or the one it had.

/** @import { Draft, Fields, Keeper } from "../types.js" */
import { Refusal, send } from "../../common/api.js";
import { kept } from "../../common/kept.js";
import { ask, examplesOf, host, systemCalled } from "../../home/host.js";
import { formsOf, read } from "../api.js";
import { draftOf } from "./encounter.js";
import { inBrowser, inLibrary, inTab, keptDraft, nextFight } from "./keepers.js";
import { builder, redraw, remember, setDraft } from "./state.js";

/** Looking at a draft stores nothing. @param {Draft} draft @param {Keeper} keeper */
async function show(draft, keeper) {
  const forms = await formsOf(draft.system);
  Object.assign(builder, {
    draft,
    keeper,
    forms,
    system: systemCalled(draft.system),
    checked: null,
    odds: null,
  });
  builder.unfolded.clear();
  const query = keeper === inTab ? "?next" : `?system=${encodeURIComponent(draft.system)}`;
  if (!builder.campaign) history.replaceState(null, "", query + location.hash);
  redraw();
}

/**
 * Put an encounter in place of the draft, which Undo brings back.
 * @param {{draft: Fields, notes?: string[], settings?: Fields}} found
 */
export async function adopt({ draft: data, notes = [], settings }) {
  const staying = builder.draft?.system === data.system;
  if (builder.campaign && !staying)
    throw new Error("That encounter is for another system than the campaign's.");
  const old = staying ? builder.draft : keptDraft(data.system);
  const draft = { ...draftOf(data, settings, Boolean(builder.campaign)), notes };
  if (staying && builder.keeper === inTab) draft.table.follows = builder.draft.table.follows;
  await show(draft, staying ? builder.keeper : inBrowser(data.system));
  if (old) remember(old, `replacing ${old.title || "the encounter"}`);
  setDraft(draft);
}

/** @param {string} id */
export async function showSystem(id) {
  const system = systemCalled(id);
  if (!system) throw new Refusal("not_found", `There is no system called ${id}.`);
  const [example] = examplesOf(system);
  const last = keptDraft(id);
  if (last) return show(last, inBrowser(id));
  return adopt(example ? await read({ example: example.name }) : { draft: { system: id } });
}

/** @param {string} id */
async function copyTable(id) {
  const table = (await ask("GET", "/api/tables")).find((/** @type {Fields} */ one) => one.id === id);
  if (!table) throw new Refusal("not_found", "There is no such table. It may have been deleted.");
  const reply = await send("GET", `/api/tables/${table.id}/encounter`, table.referee);
  const { seats, runners } = (await (await send("GET", `/api/tables/${id}?log=false`, table.referee)).json())
    .table;
  const settings = { seats: seats.map((/** @type {Fields} */ seat) => seat.fighters), runners };
  await adopt({ ...(await read({ text: await reply.text() })), settings });
}

/** @param {string} id @param {string | null} encounter */
export async function showPrepared(id, encounter) {
  const address = `/api/campaigns/${id}`;
  const [view, prepared] = await Promise.all([
    ask("GET", address),
    ask("GET", `${address}/encounters/${encounter}`),
  ]);
  /** @type {Fields[]} */
  const here = view.characters.filter(
    (/** @type {Fields} */ one) => one.status === "active" && one.tonight !== "away",
  );
  const party = here.map(({ sheet }) => ({ ...sheet, side: "party" }));
  builder.campaign = { ...view, party, link: `/c/${id}#${host.key}` };
  (await formsOf(view.system)).bestiary.unshift(
    ...view.monsters.map((/** @type {Fields} */ one) => one.sheet),
  );
  await show(draftOf(prepared.draft, prepared.builder, true), inLibrary(id, prepared));
}

export const showLatest = () => showSystem((systemCalled(keptDraft()?.system ?? "") ?? host.systems[0]).id);

/** @param {URLSearchParams} asked */
export async function showAsked(asked) {
  // A table in this tab may leave the fight that is to follow it: see next-fight.js.
  const prepared = kept("sessionStorage", "prepared");
  const { encounter, people, notes = [], settings } = prepared.get() ?? {};
  if (encounter) {
    prepared.set(null);
    const found = await read({ text: encounter });
    nextFight.set({
      ...draftOf(found.draft, { ...people, table: settings }),
      notes: [...notes, ...found.notes],
    });
  }
  if ((encounter || asked.has("next")) && nextFight.get()) return show(nextFight.get(), inTab);
  const [table, example, system] = ["table", "example", "system"].map((key) => asked.get(key));
  if (table) return copyTable(table);
  if (example) return adopt(await read({ example }));
  return system ? showSystem(system) : showLatest();
}
