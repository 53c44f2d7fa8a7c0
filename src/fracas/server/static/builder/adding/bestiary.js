// Picking from a system's ready-made foes.

/** @import { Fields, Side } from "../types.js" */
import { openDialog } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { enlist } from "../draft/encounter.js";
import { builder, change } from "../draft/state.js";
import { number } from "../forms/fields.js";
import { gist } from "../forms/gist.js";
import { but, same } from "../forms/schema.js";

/** @param {Side} side */
export function openBestiary(side) {
  const { bestiary, common } = builder.forms;
  /** @param {Fields} fields */
  const unnamed = (fields) => ({ ...fields, name: null, count: null });
  /** @param {Fields} foe */
  const entryFor = (foe) =>
    builder.draft.entries.find(
      ({ side: id, fields }) =>
        id === side.id && String(fields.name).startsWith(foe.name) && same(unnamed(fields), unnamed(foe)),
    );

  /** @param {Fields} foe @param {number} count */
  function setCount(foe, count) {
    change((draft) => {
      const entry = entryFor(foe) ?? enlist(draft, side, foe, "bot");
      entry.fields = but(entry.fields, "count", count > 1 ? count : undefined);
      if (!(count > 0)) draft.entries.splice(draft.entries.indexOf(entry), 1);
    }, "picking from the bestiary");
  }

  openDialog(`Add to ${side.name}`, (dialog) => {
    /** @param {Fields} foe */
    const line = (foe) => {
      const entry = entryFor(foe);
      const set = (count = 0) => {
        if (Number.isInteger(count)) setCount(foe, count);
        dialog.redraw();
      };
      const schema = { ...common.properties.count, least: 0 };
      const spot = {
        schema,
        label: foe.name,
        value: entry && (entry.fields.count ?? 1),
        usual: 0,
        set,
      };
      const about = el("div", el("strong", foe.name), gist(foe, builder.forms.sheet));
      return el(
        "li",
        { key: foe.name, class: entry && "picked" },
        about,
        number(spot, { "aria-label": `How many: ${foe.name}` }),
      );
    };
    return [
      el("ul.plain.choices.bestiary", bestiary.map(line)),
      el("div.row.end.foot", el("button.button.primary", { onclick: dialog.close }, "Done")),
    ];
  });
}
