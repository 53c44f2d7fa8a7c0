// Picking from a system's ready-made foes.

import { openDialog } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { bench, change, enlist } from "./draft.js";
import { gist } from "./fighters.js";
import { number } from "./forms.js";
import { but, same } from "./schema.js";

export function openBestiary(side) {
  const { bestiary, billing } = bench.forms;
  const unnamed = (fields) => ({ ...fields, name: null, count: null });
  const entryFor = (foe) =>
    bench.draft.entries.find(
      ({ side: id, fields }) =>
        id === side.id &&
        String(fields.name).startsWith(foe.name) &&
        same(unnamed(fields), unnamed(foe)),
    );

  function muster(foe, count) {
    change((draft) => {
      const entry = entryFor(foe) ?? enlist(draft, side, foe, "bot");
      entry.fields = but(entry.fields, "count", count > 1 ? count : undefined);
      if (!(count > 0)) draft.entries.splice(draft.entries.indexOf(entry), 1);
    }, "picking from the bestiary");
  }

  openDialog(`Add to ${side.name}`, (dialog) => {
    const line = (foe) => {
      const entry = entryFor(foe);
      const set = (count = 0) => {
        if (Number.isInteger(count)) muster(foe, count);
        dialog.redraw();
      };
      const schema = { ...billing.properties.count, least: 0 };
      const spot = {
        schema,
        label: foe.name,
        value: entry && (entry.fields.count ?? 1),
        usual: 0,
        set,
      };
      const about = el("div", el("strong", foe.name), gist(foe));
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
