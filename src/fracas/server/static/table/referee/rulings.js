// The referee's word: on one fighter, and on the whole fight.

import { cardGrid } from "../../common/card-grid.js";
import { confirmed, openDialog, toast } from "../../common/dialogs.js";
import { check, el, field, select } from "../../common/dom.js";
import { capital } from "../../common/words.js";
import { ask, inPlay, sidesOf, table } from "../state/table.js";
import { form, rule } from "./form.js";
import { conditions, harmForm, harmSeveral } from "./harm.js";
import { reinforcements } from "./reinforcements.js";
import { runnerChoice } from "./runners.js";

/** @import { Dialog } from "../../common/dialogs.js" */
/** @import { Gauge } from "../state/types.js" */

const STATUSES = ["standing", "out", "dead", "fled", "surrendered"];

/** @param {string} name @param {Dialog} dialog */
export function fighterRulings(name, dialog) {
  const fighter = table.view.fighters[name];
  /** @param {object} ruling */
  const about = (ruling) => rule({ fighter: name, ...ruling });
  /** @param {object} ruling */
  const change = (ruling) => dialog.attempt(() => about(ruling));

  /** @param {Gauge} gauge */
  function statRuling({ key, label, kind }) {
    /** @param {unknown} value */
    const set = (value) => ({ kind: "stat", stat: key, value });
    if (kind === "flag") return check(label, fighter[key], (on) => change(set(on)));
    const counts = ["meter", "number", "position"].includes(kind);
    const value = String(fighter[key] ?? "");
    const input = el("input", { name: "value", type: counts ? "number" : "text", required: counts, value });
    const work = (/** @type {Record<string, string>} */ typed) =>
      about(set(counts ? Number(typed.value) : typed.value || null));
    return form(dialog, work, ["Set", el("span.unseen", ` ${label}`)], field(label, input));
  }

  const status = select(
    { value: fighter.status, onchange: ({ target }) => change({ kind: "status", value: target.value }) },
    STATUSES.map((value) => [value, capital(value)]),
  );
  const dealt = Object.values(table.view.fighters).some((one) => one.hand || one.cards);
  async function edit() {
    const { changedFields, openSheetForm } = await import("../../builder/forms/sheet.js");
    const { entry, forms } = await ask("GET", `/sheets/${fighter.id}`);
    /** @param {Record<string, unknown>} fields */
    const save = async (fields) => {
      const sheet = changedFields(entry, fields);
      if (Object.keys(sheet).length) await about({ kind: "edit", sheet });
      if (sheet.name) dialog.close();
    };
    const common = ["name", "side", "neutral"];
    openSheetForm({ title: `${name}'s sheet`, forms, fields: entry, common, usual: fighter.full, save });
  }

  return el(
    "div.stack.rulings",
    { key: name },
    harmForm(dialog, () => [name]),
    conditions(name, dialog),
    el("div.columns", field("Played by", runnerChoice(name, dialog)), field("Status", status)),
    el(
      "div.row",
      el("button.button", { onclick: () => dialog.attempt(edit) }, "Edit the sheet"),
      dealt && [
        el("button.button", { onclick: () => chooseCard("give", name) }, "Give a card"),
        el("button.button", { onclick: () => chooseCard("take", name) }, "Take a card"),
      ],
    ),
    el(
      "details",
      el("summary", "Set a stat"),
      el("div.columns", table.system.gauges.filter(({ editable }) => editable).map(statRuling)),
    ),
  );
}

/** @param {"give" | "take"} kind @param {string} name */
function chooseCard(kind, name) {
  const { hand } = table.view.fighters[name];
  openDialog(kind === "give" ? `Give ${name} a card` : `Take a card from ${name}`, (dialog) => {
    /** @param {string} [card] */
    const pick = (card) =>
      dialog.attempt(async () => {
        await rule({ kind, fighter: name, card });
        dialog.close();
      });
    return [
      el("button.button.primary", { onclick: () => pick() }, "Leave it to chance"),
      cardGrid(pick, (card) => kind === "give" || !hand || hand.includes(card)),
    ];
  });
}

/** @param {Dialog} dialog */
export function rulingsTab(dialog) {
  let [name] = Object.keys(table.view.fighters);
  const [joining, several] = [reinforcements(dialog), harmSeveral(dialog)];
  let rolled = "";

  /** @param {Record<string, string>} typed */
  async function roll({ dice, secret }) {
    ({ rolled } = await rule({ kind: "roll", dice: dice || "1d20", secret: Boolean(secret) }));
    dialog.redraw();
  }

  /** @param {Record<string, string>} typed @param {HTMLFormElement} node */
  const putAtHand = ({ thing }, node) => rule({ kind: "thing", name: thing }).then(() => node.reset());

  /** @param {Record<string, string>} typed @param {HTMLFormElement} node */
  async function note({ text }, node) {
    await rule({ kind: "note", text });
    node.reset();
    toast("It is in the story.");
  }

  /** @param {Record<string, string>} typed */
  async function end({ winner }) {
    const sentence = winner ? `Victory goes to ${winner}.` : "It will be a draw.";
    if (!(await confirmed("End the fight?", sentence, "End it", { danger: true }))) return;
    await rule({ kind: "end", winner: winner || null });
    dialog.close();
  }

  return () => {
    if (!inPlay()) return el("p", "The fight is over or archived. Rewind it or bring it back first.");
    const names = Object.keys(table.view.fighters);
    if (!names.includes(name)) [name] = names;
    /** @param {{target: HTMLSelectElement}} event */
    const onchange = ({ target }) => {
      name = target.value;
      dialog.redraw();
    };
    const line = el("input", { name: "text", required: true, autocomplete: "off" });
    const winners = [["", "Nobody: a draw"], ...sidesOf(table.view)];
    /** @param {string} title @param {...import("../../common/dom.js").Child} parts */
    const fold = (title, ...parts) =>
      el("details", { key: title }, el("summary", title), el("div.stack", parts));
    const dice = el("input", { name: "dice", placeholder: "1d20", autocomplete: "off" });
    const secret = el("label.check", el("input", { type: "checkbox", name: "secret" }), "In secret");
    const thing = el("input", { name: "thing", required: true, placeholder: "Its name" });
    return [
      form(dialog, roll, "Roll", field("Dice", dice), secret),
      rolled && el("p.notice", { role: "status" }, rolled),
      form(dialog, note, "Add", field("A line for the story", line)),
      fold("Damage or heal several", several()),
      fold(
        "Change a fighter",
        field("Fighter", select({ value: name, onchange }, names)),
        fighterRulings(name, dialog),
      ),
      table.system.things &&
        fold(
          "Put a weapon at hand",
          form(dialog, putAtHand, "Put it there", field("What is it?", thing)),
          el("p.soft", `At hand now: ${table.view.at_hand?.join(", ") || "nothing"}.`),
        ),
      fold("Reinforcements", joining()),
      fold(
        "End the fight",
        form(dialog, end, "End the fight", field("Winner", select({ name: "winner" }, winners))),
      ),
    ];
  };
}
