// The table itself: its name, hints, the players' hands, its files, and putting it away.

import { confirmed, toast } from "../../common/dialogs.js";
import { check, el, field } from "../../common/dom.js";
import { DOWNLOADS, actionButtons } from "../afterwards.js";
import { peek } from "../live.js";
import { ask, fetchFile, table } from "../table.js";
import { form } from "./form.js";

const ENCOUNTER = {
  label: "Encounter",
  icon: "download",
  work: () => fetchFile("/encounter", "encounter.toml"),
};

export function settingsTab(dialog) {
  const set = (settings) => dialog.attempt(() => ask("PATCH", "", settings));

  async function rename({ title }) {
    await ask("PATCH", "", { title });
    toast("Renamed.");
  }

  async function remove() {
    const sentence = "The fight, its story and its links go for good. Archiving keeps them.";
    if (!(await confirmed("Delete this table?", sentence, "Delete", { danger: true }))) return;
    await ask("DELETE", "");
    location.assign("/");
  }

  return () => {
    const {
      you,
      table: { title, hints, archived },
    } = table.view;
    const name = el("input", { name: "title", value: title, required: true });
    return [
      form(dialog, rename, "Rename", field("The table's name", name)),
      check(
        "Players may ask for hints",
        hints,
        (on) => set({ hints: on }),
        "A hint suggests a move and gives the chance of winning, from what that seat knows.",
      ),
      check(
        "Show me the players' hands",
        you.peek,
        peek,
        "Until you ask, their hands and secret lines are not sent to this screen.",
      ),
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
