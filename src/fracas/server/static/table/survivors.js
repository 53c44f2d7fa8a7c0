// What a rest comes to: a choice that it leaves to a player, or who goes on and in what state.

import { withCards } from "../common/cards.js";
import { el } from "../common/dom.js";
import { icon } from "../common/icons.js";

const smallButton = (onclick, ...label) =>
  el("div.row", el("button.button.small", { onclick }, label));

export function restQuestion({ said, question, options }, answer, leaveToChance) {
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

export function survivors({ account, notes, encounter }, chooseAgain) {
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
