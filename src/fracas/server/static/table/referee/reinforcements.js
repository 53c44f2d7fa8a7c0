// Bringing in more fighters: like one of the encounter's, from the bestiary, or written out.

import { toast } from "../../common/dialogs.js";
import { el, field, select } from "../../common/dom.js";
import { ask, sidesOf, table } from "../state/table.js";
import { form, rule } from "./form.js";

/** @import { Dialog } from "../../common/dialogs.js" */

/**
 * `Orc`, or `Orc B` and so on where that name, or its numbered form, is taken.
 * @param {string} stem
 */
function freshName(stem) {
  const taken = Object.keys(table.view.fighters).map((name) => name.replace(/ \d+$/, ""));
  const names = [stem, ...[..."BCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `${stem} ${letter}`)];
  return names.find((name) => !taken.includes(name)) ?? stem;
}

/** @param {Dialog} dialog */
export function reinforcements(dialog) {
  /** @type {{label: string, entry: {name: string}}[]} */
  let entries = [];
  dialog.attempt(async () => {
    /** @type {Record<string, {name: string}[]>} */
    const { encounter, bestiary } = await ask("GET", "/reinforcements");
    entries = [
      ...encounter.reverse().map((entry) => ({ label: `Like ${entry.name}`, entry })),
      ...bestiary.map((entry) => ({ label: entry.name, entry })),
    ];
    dialog.redraw();
  });

  /** @param {object[] | string} fighters @param {HTMLFormElement} node */
  async function join(fighters, node) {
    await rule({ kind: "join", fighters });
    node.reset();
    toast("They have joined the fight.");
  }

  /** @param {Record<string, string>} typed @param {HTMLFormElement} node */
  function joinLike({ like, name, side, count }, node) {
    const { entry } = entries[Number(like)];
    const who = { name: name.trim() || freshName(entry.name), side, count: Number(count) };
    return join([{ ...entry, ...who }], node);
  }

  return () => {
    const kinds = entries.map(({ label }, place) => [place, label]);
    const count = el("input", { name: "count", type: "number", min: 1, required: true });
    count.defaultValue = "1";
    const example = '[[fighter]]\nname = "…"\nside = "…"';
    const text = el("textarea", { name: "text", rows: 6, required: true, placeholder: example });
    return el(
      "div.stack",
      form(
        dialog,
        joinLike,
        "Bring in",
        el("div.field.long", field("Who", select({ name: "like", required: true }, kinds))),
        field("Name", el("input", { name: "name", placeholder: "Optional" })),
        field("Side", select({ name: "side" }, sidesOf(table.view).reverse())),
        field("How many", count),
      ),
      el(
        "details",
        el("summary", "Or write them as in an encounter file"),
        form(dialog, (typed, node) => join(typed.text, node), "Bring these in", field("Fighters", text)),
      ),
    );
  };
}
