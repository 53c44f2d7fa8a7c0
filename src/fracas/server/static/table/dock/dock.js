// The viewer's edge of the table: whose move it is, the hand, and whatever can be done now.

import { inMove, withCards } from "../../common/cards.js";
import { el } from "../../common/dom.js";
import { listed } from "../../common/words.js";
import { actionButtons, afterwards, REPLAY } from "../afterwards/afterwards.js";
import { replayControls } from "../afterwards/replay.js";
import { Choice } from "../moves/choice.js";
import { currentChoice, face, fighterInHand, owed } from "../moves/turn.js";
import { refereeButtons } from "../referee/desk.js";
import { isOffline, isReferee, shownView, table } from "../state/table.js";
import { questionButtons, questionWords, undoButton } from "./asking.js";
import { entering, mayEnter, wantedWords } from "./entering.js";
import { hand } from "./hand.js";
import { lately } from "./lately.js";
import { verdict } from "./lesson.js";

/** @import { Child } from "../../common/dom.js" */
/** @import { Room, View } from "../state/types.js" */

/** @param {Room} room */
export function dock(room) {
  const view = shownView();
  const choice = currentChoice();
  const name = choice?.question.fighter ?? fighterInHand(view);
  const cards = name && hand(name, view.fighters[name], choice, room);
  const subject = `${choice?.question.id ?? view.lesson?.id ?? view.wanted?.id ?? Boolean(table.view.result)} ${!table.replay}`;
  /** @param {string} mode @param {...Child} parts */
  const frame = (mode, ...parts) =>
    el(
      "section.dock",
      {
        class: mode,
        "data-subject": subject,
        "aria-label": "Your place",
        "aria-busy": choice instanceof Choice && choice.thinking,
      },
      parts,
    );
  if (table.replay) return frame("replaying", replayControls(room));
  if (view.lesson?.verdict) return frame("judged", verdict(view.lesson));
  if (view.result) return frame("over", afterwards());
  if (view.wanted && mayEnter()) return frame("entering", entering(view.wanted));
  const words = choice ? questionWords(choice) : waitingWords(view);
  return frame(
    choice ? "asked" : "waiting",
    el("div.words", { tabindex: -1 }, lately(name), words),
    fighterTabs(name),
    cards,
    el("div.answers", { key: "answers" }, choice ? questionButtons(choice) : idleButtons()),
  );
}

/**
 * Whose move it is, in a sentence.
 * @param {View} view
 */
export function awaited(view) {
  if (view.table.archived) return "This table is archived.";
  if (view.wanted) return `Waiting to hear what came up: ${wantedWords(view.wanted)}.`;
  const names = view.waiting.map((name) => (isOffline(name) ? `${name} (offline)` : name));
  return names.length ? `Waiting for ${listed(names, 4)}` : "";
}

/** @param {View} view */
function waitingWords(view) {
  const { paused, trouble, runners, warnings } = view.table;
  const mine = view.you.role === "seat" ? view.you.fighters : [];
  const sealed = view.you.fighters.flatMap((name) => view.fighters[name].sealed ?? []);
  const taken = mine.filter((name) => runners[name] !== "player");
  const notes = [
    view.you.role === "seat" && !mine.length && "Your seat has no fighter just now.",
    trouble,
    ...(view.round === 1 ? warnings : []),
    paused && "The bots are paused.",
    sealed.length && `Your choice is sealed: ${inMove(sealed.join(", "))}.`,
    ...taken.map((name) => `${runners[name] === "bot" ? "A bot" : "The referee"} is playing ${name}.`),
  ];
  return [el("p.prompt", awaited(view)), el("p.preview", withCards(notes.filter(Boolean).join(" ")))];
}

/** @param {string} shown */
function fighterTabs(shown) {
  const { you, fighters } = table.view;
  const asked = owed().map(({ fighter }) => fighter);
  const holding = you.fighters.filter((name) => fighters[name].cards);
  const names = asked.length ? asked : holding;
  if (names.length < 2) return null;
  /** @param {string} name */
  const tab = (name) =>
    el("button.button.small", { key: name, "aria-pressed": name === shown, onclick: () => face(name) }, name);
  return el("div.verbs.tabs", { key: "tabs", role: "group", "aria-label": "Your fighters" }, names.map(tab));
}

function idleButtons() {
  return el(
    "div.buttons",
    undoButton("Undo"),
    table.view.table.archived && actionButtons([REPLAY]),
    isReferee() && refereeButtons(),
  );
}
