// A question at the viewer's edge of the table: its words, its verbs, and the button that commits.

import { withCards } from "../../common/cards.js";
import { attempt } from "../../common/dialogs.js";
import { check, el } from "../../common/dom.js";
import { icon } from "../../common/icons.js";
import { percent } from "../../common/words.js";
import { Payment } from "../moves/choice.js";
import { DECLINE, meaningOf, moveLabel, oneOfEachVerb, verbLabel, verbOf } from "../moves/piece.js";
import { answer, askForHint, autoDecline, declineForced, onlyDeclines } from "../moves/turn.js";
import { ask, isReferee, table } from "../state/table.js";
import { chooseFace, slotsOf } from "./hand.js";

/** @import { AnyChoice, Choice } from "../moves/choice.js" */
/** @import { Option } from "../state/types.js" */

const MOST_NUMBER_BUTTONS = 7;
const LONG_PROMPT = 80;

/**
 * The question, and under it what the move would do or what it still needs.
 * @param {AnyChoice} choice
 */
export function questionWords(choice) {
  const { fighter, sealed } = choice.question;
  return [
    el(
      "p.prompt",
      { class: choice.prompt.length > LONG_PROMPT && "long" },
      el("span.whose", fighter, sealed && " · in secret"),
      " ",
      withCards(choice.prompt),
    ),
    el(
      "p.preview",
      { "aria-live": "polite" },
      hintWords(choice),
      !choice.hint?.why && withCards(guidance(choice)),
    ),
  ];
}

/** @param {AnyChoice} choice */
function guidance(choice) {
  if (choice instanceof Payment) return `${choice.paid.size} of ${choice.question.picks} chosen.`;
  const { last, question } = choice;
  if (choice.complete) return choice.preview;
  if (last?.card && !last.face) return "Choose what the Joker stands for.";
  if (last) {
    const meaning = last.verbs.filter((option) => verbOf(option) === last.verb).map(meaningOf)[0] ?? "";
    return `${meaning} ${last.targets.length && !last.target ? "Tap a target." : "Pick a number."}`;
  }
  const cards = question.options.some((option) => option.card) ? "Tap a lit card. " : "";
  return cards + (choice.declinePreview && `If you decline: ${choice.declinePreview}`);
}

/** @param {AnyChoice} choice */
function hintWords({ hint }) {
  if (!hint) return null;
  if (!hint.label) return el("span.hint", "Thinking… ");
  const chance = hint.chance == null ? "" : ` Chance of winning: ${percent(hint.chance)}.`;
  return [el("span.hint", "Hint: ", withCards(hint.label), `.${chance} `), withCards(`${hint.why} `)];
}

/** @param {AnyChoice} choice */
export function questionButtons(choice) {
  const { question } = choice;
  /** @param {string} [kind] */
  const decline = (kind) =>
    el(
      "button.button.decline",
      { key: "decline", class: kind, onclick: () => answer(question, [DECLINE]) },
      "Decline",
    );
  if (onlyDeclines(question)) return [el("div.buttons", decline("primary"), undoButton()), optIn()];
  const verbs = choice instanceof Payment ? paymentButtons(choice) : verbButtons(choice);
  return [
    verbs.length > 0 && el("div.verbs", { role: "group", "aria-label": "Moves" }, verbs),
    !(choice instanceof Payment) && numberPicker(choice),
    el(
      "div.buttons",
      commitButton(choice),
      question.options.some(({ text }) => text === DECLINE) && decline(),
      undoButton(),
      hintButton(choice),
    ),
  ];
}

export function optIn() {
  /** @param {boolean} on */
  const set = (on) => {
    autoDecline.set(on);
    declineForced();
  };
  const warning = "A quick answer shows the table that you had nothing to play.";
  return check("Decline for me when I can do nothing else", autoDecline.on, set, warning);
}

/**
 * @param {string} label
 * @param {boolean | null} pressed
 * @param {() => unknown} onclick
 * @param {string} [title]
 */
function chip(label, pressed, onclick, title) {
  return el("button.button.small", { key: label, "aria-pressed": pressed, title, onclick }, label);
}

/** @param {Choice} choice */
function verbButtons(choice) {
  const { last, question } = choice;
  /** @param {Option} option */
  const pressed = (option) => verbOf(option) === last?.verb;
  /** @param {Option} option @param {() => unknown} onclick */
  const button = (option, onclick) => chip(verbLabel(option), pressed(option), onclick, meaningOf(option));
  if (last?.card) {
    const verbs = last.face && last.verbs.length > 1 ? last.verbs : [];
    return [
      ...verbs.map((option) => button(option, () => choice.amend({ verb: verbOf(option) }))),
      ...(last.faces.length > 1 ? [chip("Joker as…", null, () => chooseFace(choice))] : []),
    ];
  }
  const plain = question.options.filter((option) => !option.card && option.text !== DECLINE);
  const verbs = oneOfEachVerb(plain);
  if (verbs.length === 1 && pressed(verbs[0])) return [];
  return verbs.map((option) => button(option, () => choice.pickVerb(option)));
}

/** @param {Payment} choice */
function paymentButtons(choice) {
  const slots = slotsOf(table.view.fighters[choice.question.fighter]);
  const rest = choice.paid.size ? "Lowest for the rest" : "Pick the lowest";
  return [
    choice.owed > 0 && chip(rest, null, () => choice.fillFrom(slots)),
    choice.paid.size > 0 && chip("Put back", null, () => choice.clear()),
  ].filter(Boolean);
}

/** @param {Choice} choice */
function numberPicker(choice) {
  const { numbers = [], number } = choice.last ?? {};
  if (numbers.length < 2) return null;
  /** @param {number} number */
  const pick = (number) => choice.amend({ number });
  if (numbers.length <= MOST_NUMBER_BUTTONS) {
    const chips = numbers.map((n) => chip(String(n), n === number, () => pick(n)));
    return el("div.verbs.numbers", { key: "numbers", role: "group", "aria-label": "Number" }, chips);
  }
  const place = number === undefined ? numbers.length >> 1 : numbers.indexOf(number);
  /** @param {{target: HTMLInputElement}} event */
  const slide = ({ target }) => pick(numbers[target.valueAsNumber]);
  const slider = el("input", {
    type: "range",
    max: numbers.length - 1,
    value: place,
    "aria-label": "Number",
    "aria-valuetext": numbers[place],
    onchange: slide,
    onclick: slide,
    oninput: ({ target }) => target.nextElementSibling?.replaceChildren(`${numbers[target.valueAsNumber]}`),
  });
  return el("div.slider", { key: "numbers" }, slider, el("b", String(number ?? "?")));
}

/** @param {AnyChoice} choice */
function commitButton(choice) {
  const { complete, chosen, question } = choice;
  let label = "Choose a move";
  if (choice instanceof Payment) label = `${verbLabel(question.options[0])} ${question.picks} cards`;
  else if (complete) label = moveLabel(chosen);
  else if (choice.last?.targets.length && !choice.last.target) label = "Choose a target";
  const props = {
    key: "commit",
    class: complete && "primary",
    "aria-disabled": !complete,
    onclick: async () => answer(question, await choice.moves()),
  };
  return el("button.button.commit", props, el("span", withCards(label)));
}

/** @param {string} [label] */
export function undoButton(label) {
  const onclick = () => attempt(() => ask("POST", "/undo"));
  const props = { key: "undo", class: !label && "round", "aria-label": "Undo", onclick };
  return table.view.you.undo && el("button.button", props, icon("undo"), label);
}

/** @param {AnyChoice} choice */
function hintButton(choice) {
  if (!table.view.table.hints && !isReferee()) return null;
  const onclick = () => choice.hint?.pending || askForHint(choice);
  const props = { key: "hint", "aria-label": "Hint", title: "A good move, and why", onclick };
  return el("button.button.round", props, icon("hint"));
}
