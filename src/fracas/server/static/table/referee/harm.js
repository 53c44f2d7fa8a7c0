// Damage, healing and conditions.

import { confirmed } from "../../common/dialogs.js";
import { check, el, field, select } from "../../common/dom.js";
import { capital, listed } from "../../common/words.js";
import { table } from "../state/table.js";
import { form, rule } from "./form.js";

/** @import { Dialog } from "../../common/dialogs.js" */

const USUAL_CONDITIONS = [
  { name: "Prone" },
  { name: "Blinded" },
  { name: "Stunned", rounds: 1, skip: true },
  { name: "Held", skip: true },
];

/** @param {Dialog} dialog @param {() => string[]} targetsOf */
export function harmForm(dialog, targetsOf) {
  const { harms } = table.system;

  /** @param {HTMLFormElement} node @param {string} [kind] unless the amount's sign says */
  async function deal(node, kind) {
    const typed = Object.fromEntries(new FormData(node));
    const [, sign, amount] = /^\s*([-−+]?)\s*(\d+)\s*$/.exec(String(typed.amount)) ?? [];
    const targets = targetsOf();
    if (!amount) throw new Error("Give the amount as a whole number, such as 7.");
    if (!targets.length) throw new Error("Tick at least one fighter.");
    const heals = kind ? kind === "heal" : sign === "+";
    const out = targets.filter((name) => table.view.fighters[name].status === "out");
    const question = `${listed(out, 4)} ${out.length > 1 ? "are" : "is"} out. Either way, the healing is done.`;
    const stand = heals && out.length > 0 && (await confirmed("Back on their feet?", question, "Stand up"));
    const standing = targets.filter((name) => stand && out.includes(name));
    const others = targets.filter((name) => !standing.includes(name));
    const ruling = { kind: heals ? "heal" : "harm", amount: Number(amount), way: typed.way };
    if (standing.length) await rule({ ...ruling, targets: standing, stand });
    if (others.length) await rule({ ...ruling, targets: others });
    /** @type {HTMLInputElement} */ (node.elements.namedItem("amount")).value = "";
  }

  /** @param {string} label @param {string} kind */
  const button = (label, kind) =>
    el(
      "button.button",
      {
        onclick: ({ currentTarget }) =>
          dialog.attempt(() => deal(/** @type {HTMLFormElement} */ (currentTarget.form), kind)),
      },
      label,
    );
  /** @param {Event & {target: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    return dialog.attempt(() => deal(event.target));
  };
  return el(
    "form.row.level.amount",
    { onsubmit },
    field(
      "Amount",
      el("input", { name: "amount", inputmode: "numeric", autocomplete: "off", placeholder: "7" }),
    ),
    harms.length > 1 &&
      field(
        "As",
        select(
          { name: "way" },
          harms.map((way) => [way, capital(way)]),
        ),
      ),
    el("div.row.ways", button("Damage", "harm"), button("Heal", "heal")),
  );
}

/** @param {Dialog} dialog */
export function harmSeveral(dialog) {
  const ticked = new Set();
  return () => {
    const names = Object.keys(table.view.fighters);
    /** @param {string[]} some */
    const tick = (some) => (/** @type {boolean} */ on) => {
      for (const name of some) on ? ticked.add(name) : ticked.delete(name);
      dialog.redraw();
    };
    /** @param {string} side */
    const ofSide = (side) => {
      const own = names.filter((name) => table.view.fighters[name].side === side);
      const up = own.filter((name) => table.view.fighters[name].status === "standing");
      const all = check(
        el("b", `All of ${side}`),
        up.length > 0 && up.every((name) => ticked.has(name)),
        tick(up),
      );
      return el(
        "div.picks",
        own.length > 1 && all,
        own.map((name) => check(name, ticked.has(name), tick([name]))),
      );
    };
    const sides = new Set(names.map((name) => table.view.fighters[name].side));
    return [[...sides].map(ofSide), harmForm(dialog, () => names.filter((name) => ticked.has(name)))];
  };
}

/** @param {string} fighter @param {Dialog} dialog */
export function conditions(fighter, dialog) {
  const borne = table.view.fighters[fighter].conditions.map(({ name }) => name);
  /** @param {object} condition */
  const set = (condition) => rule({ kind: "condition", fighter, ...condition });
  /** @param {{name: string}} condition */
  const chip = (condition) => {
    const on = borne.includes(condition.name);
    const onclick = () => dialog.attempt(() => set(on ? { name: condition.name, rounds: 0 } : condition));
    return el("button.button.small", { key: condition.name, "aria-pressed": on, onclick }, condition.name);
  };
  const own = borne.filter((name) => !USUAL_CONDITIONS.some((usual) => usual.name === name));
  /** @param {Record<string, string>} typed @param {HTMLFormElement} node */
  const add = ({ name, rounds, skip }, node) =>
    set({ name, rounds: rounds ? Number(rounds) : null, skip: Boolean(skip) }).then(() => node.reset());
  return [
    el(
      "div.row",
      { role: "group", "aria-label": "Conditions" },
      [...USUAL_CONDITIONS, ...own.map((name) => ({ name }))].map(chip),
    ),
    el(
      "details",
      el("summary", "Another condition"),
      form(
        dialog,
        add,
        "Add",
        field("Condition", el("input", { name: "name", required: true, autocomplete: "off" })),
        field("Rounds", el("input", { name: "rounds", type: "number", min: 1, placeholder: "No end" })),
        el("label.check", el("input", { type: "checkbox", name: "skip" }), "Takes no turns"),
      ),
    ),
  ];
}
