// When the fight is over: its outcome, its aftermath, and what can be done next.

import { call } from "../../common/api.js";
import { withCards } from "../../common/cards.js";
import { attempt } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { icon } from "../../common/icons.js";
import { listed } from "../../common/words.js";
import { ask, fetchFile, inPlay, isReferee, table } from "../state/table.js";
import { campaign } from "./campaign.js";
import { startReplay } from "./replay.js";
import { openReview } from "./review.js";

/** @import { IconName } from "../../common/icons.js" */
/** @import { Result } from "../state/types.js" */

/**
 * @typedef {{label: string, icon: IconName, work: () => unknown, primary?: () => unknown,
 *   offered?: () => unknown}} Action
 */

const MOST_NAMED = 4;

/** @param {Result} result */
export function outcomeWords({ outcome, winner }) {
  if (outcome !== "win") return `A ${outcome}`;
  const { fighters, you } = table.view;
  const names = Object.keys(fighters).filter((name) => fighters[name].side === winner);
  if (you.role === "seat" && you.fighters.some((name) => names.includes(name))) return "You win";
  return names.length > 2 ? `Victory to ${winner}` : `${listed(names)} win${names.length > 1 ? "" : "s"}`;
}

/** Go to the table that follows this one, making it a rematch if there is none yet. */
export async function moveOn() {
  const id = table.view.table.rematch ?? (await ask("POST", "/rematch")).id;
  await call("GET", `/api/tables/${id}/system`, table.token).catch((refusal) => {
    if (refusal.code !== "bad_token") throw refusal;
    throw new Error("You have no seat in the new fight. Ask the referee for a link.");
  });
  location.assign(`/t/${id}#${table.token}`);
}

/** For those still playing a fight that another has taken the place of. */
export function movedOn() {
  const go = el("button.button.small", { onclick: () => attempt(moveOn) }, "Go to the new fight");
  return table.view.table.rematch && inPlay() && el("p.moved-on", { key: "moved-on" }, go);
}

/** @type {Action[]} */
export const DOWNLOADS = [
  { label: "Log", icon: "download", work: () => fetchFile("/log", "log.txt") },
  { label: "Record", icon: "download", offered: isReferee, work: () => fetchFile("/record", "record.json") },
];

/** @type {Action} */
export const REPLAY = { label: "Replay", icon: "play", work: startReplay };

// The buttons under the outcome, in order. Each is shown unless `offered` says otherwise.
/** @type {Action[]} */
const ACTIONS = [
  {
    label: "Back to the campaign",
    icon: "home",
    primary: () => true,
    offered: () => campaign.link,
    work: () => location.assign(campaign.link),
  },
  {
    label: "Rematch",
    icon: "again",
    // With a referee at the table, what comes next is not for a player to press on with.
    primary: () => !campaign.link && (isReferee() || !table.view.table.referee_online),
    offered: () =>
      !table.view.table.rematch &&
      (table.view.table.campaign ? isReferee() : table.view.you.role !== "spectator"),
    work: moveOn,
  },
  {
    label: "Go to the new fight",
    icon: "again",
    primary: () => true,
    offered: () => table.view.table.rematch,
    work: moveOn,
  },
  {
    label: "Next fight",
    icon: "forward",
    offered: () => isReferee() && table.system.carries && !table.view.table.campaign,
    work: async () => (await import("./next-fight.js")).openNextFight(),
  },
  { label: "Review", icon: "hint", offered: () => table.view.you.fighters.length, work: openReview },
  REPLAY,
  ...DOWNLOADS,
];

/** @param {Action[]} actions */
export function actionButtons(actions) {
  return actions
    .filter(({ offered }) => !offered || offered())
    .map(({ label, icon: name, primary, work }) =>
      el(
        "button.button",
        { key: label, class: primary?.() && "primary", onclick: () => attempt(work) },
        icon(name),
        label,
      ),
    );
}

/**
 * Twenty monsters are often left alike, and one sentence will do for those of a side.
 * @param {string[]} sentences
 */
function gathered(sentences) {
  const { fighters } = table.view;
  const names = Object.keys(fighters).sort((a, b) => b.length - a.length);
  /** @type {Map<string, {fate: string, alike: string[]}>} */
  const fates = new Map();
  for (const sentence of sentences) {
    const name = names.find((name) => sentence.startsWith(`${name} `)) ?? "";
    const fate = sentence.slice(name.length);
    const key = `${fighters[name]?.side} ${fate}`;
    fates.set(key, { fate, alike: [...(fates.get(key)?.alike ?? []), name] });
  }
  return [...fates.values()].flatMap(({ fate, alike }) => {
    if (alike.length < 3 || !alike[0]) return alike.map((who) => ({ who, fate }));
    const simple = /^ is (\w+|out of the fight)\.$/.exec(fate);
    return { who: listed(alike, MOST_NAMED), fate: simple ? ` are ${simple[1]}.` : `: each${fate}` };
  });
}

export function afterwards() {
  const aftermath = gathered(table.view.aftermath);
  const props = { tabindex: 0, "aria-label": "The aftermath" };
  return [
    aftermath.length > 0 &&
      el(
        "ul.aftermath",
        props,
        aftermath.map(({ who, fate }) => el("li", el("b", who), withCards(fate))),
      ),
    el("div.buttons", actionButtons(ACTIONS)),
  ];
}
