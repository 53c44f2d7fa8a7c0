// Making, pasting and changing a character, and taking a change back.

import { openCharacterMaker } from "../builder/adding/character.js";
import { gist } from "../builder/forms/gist.js";
import { inWords, statLabel } from "../builder/forms/schema.js";
import { changedFields, openSheetForm } from "../builder/forms/sheet.js";
import { confirmed, openDialog } from "../common/dialogs.js";
import { el, field, oneLineForm } from "../common/dom.js";
import { ago } from "../common/words.js";
import { ask, campaign, isReferee, send } from "./state.js";

/** @import { Character, Fields } from "./state.js" */

/** @param {Fields} sheet */
const add = (sheet) => send("POST", "/characters", { sheet });

export function makeCharacter() {
  const { system, forms } = campaign.about;
  const step = (/** @type {object} */ soFar) => ask("POST", "/making", soFar);
  openCharacterMaker({ look: system.look, sheet: forms.sheet, verb: "Join the party", step, done: add });
}

/** @param {Fields} [fields] */
export const writeCharacter = (fields = {}, then = () => {}) =>
  openSheetForm({
    title: "A new character",
    forms: campaign.about.forms,
    fields,
    verb: "Join the party",
    save: (sheet) => add(sheet).then(then),
  });

export function pasteCharacter() {
  /** @type {Fields | null} */
  let found = null;
  const taken = new Set();
  openDialog("Paste a character", (dialog) => {
    /** @param {Record<string, string>} typed */
    const read = async ({ text }) => {
      found = await ask("POST", "/reading", { text });
      taken.clear();
      dialog.redraw();
    };
    /** @param {Fields} fighter @param {number} place */
    const line = ({ side: _, count: __, ...sheet }, place) => {
      const added = () =>
        taken.add(place).size === found?.fighters.length ? dialog.close() : dialog.redraw();
      const doubts = found?.origins[place]?.doubts ?? [];
      return el(
        "li",
        el(
          "div",
          el("strong", sheet.name),
          gist(sheet, campaign.about.forms.sheet),
          doubts.map((/** @type {string} */ doubt) => el("p.doubt", doubt)),
        ),
        taken.has(place)
          ? "Added"
          : el(
              "button.button.small.primary",
              { onclick: () => writeCharacter(sheet, added) },
              "Check and add",
            ),
      );
    };
    const box = el("textarea", { name: "text", rows: 4, required: true, spellcheck: "false" });
    return [
      oneLineForm(
        (typed) => dialog.attempt(() => read(typed)),
        "Read it",
        el("div.field.long", field("Its stat line or sheet", box)),
      ),
      found && el("ul.plain.choices", found.fighters.map(line)),
      found?.skipped.map((/** @type {Fields} */ { why }) => el("p.notice.refusal", why)),
    ];
  });
}

/** @param {Character} character */
export function editCharacter({ id, sheet, version }) {
  /** @param {Fields} fields */
  const save = (fields) =>
    send("PATCH", `/characters/${id}`, { sheet: changedFields(sheet, fields), version });
  openSheetForm({ title: sheet.name, forms: campaign.about.forms, fields: sheet, save });
}

/** `HP 8 → 3`, for each field. @param {{before: Fields, after: Fields}} change */
export const differences = ({ before, after }) =>
  Object.keys(after)
    .map((key) => {
      const was = (before[key] ?? null) === null ? "" : `${inWords(before[key])} → `;
      return `${statLabel(key)} ${was}${inWords(after[key] ?? "cleared")}`;
    })
    .join("; ");

/** Its changes, and what is seldom done to it. @param {Character} character */
export async function openHistory({ id, sheet, status }) {
  /** @type {Fields[]} */
  let changes = await ask("GET", `/characters/${id}/changes`);
  openDialog(sheet.name, (dialog) => {
    /** @param {string} label @param {() => unknown} work */
    const button = (label, work) => el("button.button.small", { onclick: () => dialog.attempt(work) }, label);
    /** @param {Fields} change */
    const takeBack = (change) => async () => {
      await send("POST", `/changes/${change.id}/undo`);
      changes = await ask("GET", `/characters/${id}/changes`);
      dialog.redraw();
    };
    /** @param {any} change */
    const line = (change) =>
      el(
        "li",
        { key: change.id },
        el(
          "div",
          el("strong", change.why),
          el("p", [differences(change), change.statuses?.join(" → ")].filter(Boolean).join("; ")),
          el("p.soft", `${change.by}, ${ago(change.at)}`),
        ),
        change.taken_back ? el("span.soft", "Taken back") : button("Take back", takeBack(change)),
      );
    /** @param {string} to */
    const mark = (to) => () => send("PATCH", `/characters/${id}`, { status: to }).then(dialog.close);
    const remove = async () => {
      const sentence = `${sheet.name} and every change to the sheet go for good. Retiring keeps them.`;
      if (await confirmed("Delete this character?", sentence, "Delete", { danger: true }))
        await send("DELETE", `/characters/${id}`).then(dialog.close);
    };
    return [
      changes.length ? el("ul.plain.choices", changes.map(line)) : el("p.soft", "Nothing has changed yet."),
      el(
        "div.row",
        status === "active" && button("Retire", mark("retired")),
        status !== "active" &&
          (isReferee() || status === "retired") &&
          button("Back to the party", mark("active")),
        isReferee() && status !== "dead" && button("Mark as dead", mark("dead")),
        isReferee() && button("Delete", remove),
      ),
    ];
  });
}
