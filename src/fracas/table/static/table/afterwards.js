// When the fight is over: its outcome, its aftermath, and what can be done next.

import { withCards } from "../common/cards.js";
import { attempt } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { listed } from "../common/words.js";
import { startReplay } from "./replay.js";
import { ask, fetchFile, isReferee, table } from "./table.js";

const MOST_NAMED = 4;

export function outcomeWords({ outcome, winner }) {
  return { win: `Victory to ${winner}`, draw: "A draw", stalemate: "A stalemate" }[outcome];
}

export async function rematch() {
  const id = table.view.table.rematch ?? (await ask("POST", "/rematch")).id;
  location.assign(`/t/${id}#${table.token}`);
}

export const DOWNLOADS = [
  { label: "Log", icon: "download", work: () => fetchFile("/log", "log.txt") },
  {
    label: "Record",
    icon: "download",
    offered: isReferee,
    work: () => fetchFile("/record", "record.json"),
  },
];

// The buttons under the outcome, in order. Each is shown unless `offered` says otherwise.
const ACTIONS = [
  {
    label: "Rematch",
    icon: "again",
    primary: true,
    offered: () => !table.view.table.rematch && table.view.you.role !== "spectator",
    work: rematch,
  },
  {
    label: "Go to the new fight",
    icon: "again",
    primary: true,
    offered: () => table.view.table.rematch,
    work: rematch,
  },
  {
    label: "Next fight",
    icon: "forward",
    offered: () => isReferee() && table.system.carries,
    work: async () => (await import("./next-fight.js")).openNextFight(),
  },
  { label: "Replay", icon: "play", work: startReplay },
  ...DOWNLOADS,
];

export function actionButtons(actions) {
  return actions
    .filter(({ offered }) => !offered || offered())
    .map(({ label, icon: name, primary, work }) =>
      el(
        "button.button",
        { key: label, class: primary && "primary", onclick: () => attempt(work) },
        icon(name),
        label,
      ),
    );
}

/** Twenty monsters are often left alike, and one sentence will do for them. */
function gathered(sentences) {
  const names = Object.keys(table.view.fighters).sort((a, b) => b.length - a.length);
  const fates = new Map();
  for (const sentence of sentences) {
    const name = names.find((name) => sentence.startsWith(`${name} `)) ?? "";
    const fate = sentence.slice(name.length);
    fates.set(fate, [...(fates.get(fate) ?? []), name]);
  }
  return [...fates].flatMap(([fate, alike]) =>
    alike.length > 2 && alike[0]
      ? `${listed(alike, MOST_NAMED)}: each${fate}`
      : alike.map((name) => name + fate),
  );
}

export function afterwards() {
  const aftermath = gathered(table.view.aftermath);
  const props = { tabindex: 0, "aria-label": "The aftermath" };
  return [
    aftermath.length > 0 &&
      el(
        "ul.aftermath",
        props,
        aftermath.map((text) => el("li", withCards(text))),
      ),
    el("div.buttons", actionButtons(ACTIONS)),
  ];
}
