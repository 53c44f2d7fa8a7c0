// Borrowing one side of a bundled example, such as foes for a party that is already here.

/** @import { Draft, Example, Side } from "../types.js" */
import { openDialog } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { examplesOf } from "../../home/host.js";
import { read } from "../api.js";
import { enlist } from "../draft/encounter.js";
import { builder, change } from "../draft/state.js";

/**
 * `Foreman, Docker ×7`.
 * @param {{name: string}[]} fighters
 */
function rollCall(fighters) {
  const counts = new Map();
  for (const { name } of fighters) {
    const stem = name.replace(/ \d+$/, "");
    counts.set(stem, (counts.get(stem) ?? 0) + 1);
  }
  return [...counts].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name)).join(", ");
}

/** @param {Side} side */
export function openExamples(side) {
  openDialog(`Add to ${side.name}`, (dialog) => {
    /** @param {Example} example @param {string} lent */
    async function borrow(example, lent) {
      const { fighter } = (await read({ example: example.name })).draft;
      /** @param {Draft} draft */
      const add = (draft) => {
        for (const { side: own, ...fields } of fighter) if (own === lent) enlist(draft, side, fields);
      };
      change(add, `adding from ${example.title}`);
      dialog.close();
    }
    /** @param {Example} example */
    const lines = (example) =>
      [...new Set(example.fighters.map((one) => one.side))].reverse().map((lent) => {
        const names = rollCall(example.fighters.filter((one) => one.side === lent));
        const add = {
          "aria-label": `Add ${names}`,
          onclick: () => dialog.attempt(() => borrow(example, lent)),
        };
        return el(
          "li",
          el("div", el("strong", names), el("p.soft", example.title)),
          el("button.button.small", add, "Add"),
        );
      });
    return el("ul.plain.choices", examplesOf(builder.system).map(lines));
  });
}
