// The table itself: its name, hints, the players' hands, its files, and putting it away.

import { confirmed, toast } from "../../common/dialogs.js";
import { check, el, field } from "../../common/dom.js";
import { actionButtons, DOWNLOADS } from "../afterwards/afterwards.js";
import { campaign } from "../afterwards/campaign.js";
import { peek } from "../state/live.js";
import { ask, fetchFile, sidesOf, table } from "../state/table.js";
import { form } from "./form.js";

/** @import { Dialog } from "../../common/dialogs.js" */
/** @import { Action } from "../afterwards/afterwards.js" */

/** @type {Action} */
const ENCOUNTER = {
  label: "Encounter",
  icon: "download",
  work: () => fetchFile("/encounter", "encounter.toml"),
};

/** @param {Dialog} dialog */
export function settingsTab(dialog) {
  /** @param {object} settings */
  const set = (settings) => dialog.attempt(() => ask("PATCH", "", settings));

  /** @param {Record<string, string>} typed */
  async function rename({ title }) {
    await ask("PATCH", "", { title });
    toast("Renamed.");
  }

  async function remove() {
    const sentence = "The fight, its story and its links go for good. Archiving keeps them.";
    if (!(await confirmed("Delete this table?", sentence, "Delete", { danger: true }))) return;
    await ask("DELETE", "");
    location.assign(campaign.link || "/");
  }

  return () => {
    const { title, hints, archived, veiled } = table.view.table;
    const name = el("input", { name: "title", value: title, required: true });
    return [
      form(dialog, rename, "Rename", field("The table's name", name)),
      check(
        "Players may ask for hints",
        hints,
        (on) => set({ hints: on }),
        "A hint suggests a move and says why, from what that seat knows.",
      ),
      check(
        "Show me the players' hands",
        table.view.you.peek,
        peek,
        "Until you ask, their hands and secret lines are not sent to this screen.",
      ),
      sidesOf(table.view).map((side) =>
        check(`Veil the numbers of ${side}`, veiled.includes(side), (on) =>
          set({ veiled: [...veiled.filter((one) => one !== side), ...(on ? [side] : [])] }),
        ),
      ),
      el("p.soft", "Of a veiled side, the others see only “unhurt”, “bloodied” or “near the end”."),
      el("h3", "Downloads"),
      el("div.row", actionButtons([...DOWNLOADS, ENCOUNTER])),
      el("h3", "Put it away"),
      el("p.soft", "An archived table can be read and replayed, but not played."),
      el(
        "div.row",
        el(
          "button.button",
          { onclick: () => set({ archived: !archived }) },
          archived ? "Bring back" : "Archive",
        ),
        el("button.button.danger", { onclick: () => dialog.attempt(remove) }, "Delete"),
      ),
    ];
  };
}
