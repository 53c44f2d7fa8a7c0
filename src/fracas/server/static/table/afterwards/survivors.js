// What a rest comes to: a choice that it leaves to a player, or who goes on and in what state.

import { withCards } from "../../common/cards.js";
import { el } from "../../common/dom.js";
import { icon } from "../../common/icons.js";

/** @import { Child } from "../../common/dom.js" */

/** @typedef {{name: string, comes: boolean, text: string, said: string[]}} Lot */
/**
 * @typedef {{said: string[], question: string, options: string[], notes: string[], sides: string[],
 *   account: Lot[], encounter: string | null}} Rested
 */

/** @param {() => void} onclick @param {...Child} label */
const smallButton = (onclick, ...label) => el("div.row", el("button.button.small", { onclick }, label));

/** @param {Rested} rested @param {(place: number) => void} answer @param {() => void} leaveToChance */
export function restQuestion({ said, question, options }, answer, leaveToChance) {
  /** @param {string} text @param {number} place */
  const option = (text, place) =>
    el("button.button", { onclick: () => answer(place) }, el("span", withCards(text)));
  return el(
    "div.stack",
    { key: "question", role: "group", "aria-labelledby": "rest-question" },
    el("p.soft", withCards(said.slice(-2).join(" "))),
    el("h3", { id: "rest-question" }, withCards(question)),
    el("div.row.options", options.map(option)),
    smallButton(leaveToChance, "Leave all these choices to chance"),
  );
}

/** @param {Rested} rested @param {false | (() => void)} chooseAgain */
export function survivors({ account, notes, encounter }, chooseAgain) {
  /** @param {Lot} lot */
  const line = ({ name, comes, text, said }) =>
    el(
      "li",
      { key: name, class: !comes && "stays" },
      icon(comes ? "tick" : "close"),
      el("span", withCards(text), said.length > 0 && el("span.soft", withCards(said.join(" ")))),
    );
  return [
    el("h3", encounter ? "After the rest" : "Nobody can go on"),
    el("ul.lots", account.map(line)),
    chooseAgain && smallButton(chooseAgain, icon("undo"), "Choose again"),
    notes.map((note) => el("p.notice", note)),
  ];
}
