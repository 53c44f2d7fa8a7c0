// The referee's desk: one dialog with a tab for each job, and shortcuts to them on the table.

import { attempt } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { icon } from "../../common/icons.js";
import { peek } from "../state/live.js";
import { ask, isOffline, openSheet, table } from "../state/table.js";
import { linksTab } from "./links.js";
import { rewindTab } from "./rewind.js";
import { rulingsTab } from "./rulings.js";
import { runnersTab } from "./runners.js";
import { settingsTab } from "./settings.js";

/** @import { Dialog } from "../../common/dialogs.js" */
/** @import { Child } from "../../common/dom.js" */
/** @import { IconName } from "../../common/icons.js" */

// Each is called when its tab is opened, and returns what draws it.
/** @type {Record<string, (dialog: Dialog) => () => Child>} */
const TABS = {
  Links: linksTab,
  Seats: runnersTab,
  Overrule: rulingsTab,
  Rewind: rewindTab,
  Table: settingsTab,
};

export function openDesk(first = table.view.table.campaign ? "Overrule" : "Links") {
  let open = "";
  /** @type {() => Child} */
  let drawTab;
  /** @param {Dialog} dialog */
  const content = (dialog) => {
    /** @param {string} name */
    const turnTo = (name) => {
      open = name;
      drawTab = TABS[name](dialog);
    };
    /** @param {string} name */
    const onclick = (name) => () => {
      dialog.attempt(() => turnTo(name));
      dialog.redraw();
    };
    if (!open) turnTo(first);
    /** @param {string} name */
    const tab = (name) => el("button", { "aria-pressed": name === open, onclick: onclick(name) }, name);
    return [
      el("div.desk-tabs", { role: "group", "aria-label": "The referee's jobs" }, Object.keys(TABS).map(tab)),
      el("div.stack.desk", { key: open }, drawTab()),
    ];
  };
  openSheet("Referee", content, { wide: true });
}

export function refereeButtons() {
  const { you } = table.view;
  const { paused, runners, seats, archived } = table.view.table;
  /** @param {string} label @param {IconName} name @param {() => unknown} onclick @param {object} [props] */
  const button = (label, name, onclick, props) =>
    el("button.button.small", { key: name, onclick, ...props }, icon(name), label);
  if (archived) return button("Table", "crown", () => openDesk("Table"));
  const pause = () => attempt(() => ask("PATCH", "", { paused: !paused }));
  const missing = Object.keys(runners).some(isOffline);
  return [
    button("Links", "invite", () => openDesk("Links"), { class: missing && "primary" }),
    Object.values(runners).includes("bot") &&
      button(paused ? "Start the bots" : "Pause", paused ? "play" : "pause", pause, { key: "pause" }),
    seats.some((seat) => seat.fighters.some((name) => table.view.fighters[name]?.cards)) &&
      button("Hands", "eye", () => peek(!you.peek), { "aria-pressed": you.peek }),
    button("Overrule", "crown", () => openDesk("Overrule")),
    button("Rewind", "undo", () => openDesk("Rewind")),
  ];
}
