// Making a character by the system's own procedure. The server replays the answers each time.

/** @import { Fields, Icon, Schema } from "../types.js" */
/** @import { Look } from "../../common/look.js" */
import { cardPicture, RANKS, SUITS, withCards, written } from "../../common/cards.js";
import { openDialog } from "../../common/dialogs.js";
import { el, field } from "../../common/dom.js";
import { icon } from "../../common/icons.js";
import { lookStyle } from "../../common/look.js";
import { once } from "../../home/host.js";
import { gist } from "../forms/gist.js";

/** @typedef {{said: string[], question: string, options: string[], sheet: Fields | null, answer?: number}} Step */
/**
 * @typedef {object} Maker
 * @property {Look} look
 * @property {Schema} sheet
 * @property {string} verb The last button's label.
 * @property {(soFar: {seed: number, answers: unknown[], at_random: boolean}) => Promise<Step>} step
 * @property {(fields: Fields) => unknown} done
 */

const BY_CHANCE = -1;
const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

const PACK = RANKS.flatMap((rank) => Object.keys(SUITS).map((suit) => rank + suit));
/** @param {string} text */
const cardsIn = (text) =>
  PACK.filter((card) => text.includes(written(card))).sort(
    (a, b) => text.indexOf(written(a)) - text.indexOf(written(b)),
  );

/**
 * The cards that were last named, laid out, with any that the question is about raised.
 * @param {Step} step @param {Look} look
 */
function laidOut({ said, question }, look) {
  const cards = said.map(cardsIn).findLast((named) => named.length);
  const asked = cardsIn(question ?? "");
  /** @param {string} card */
  const picture = (card) => cardPicture(card, { key: card, class: asked.includes(card) && "raised" });
  return (
    cards &&
    el("div.dealt.felt", { key: "dealt", "aria-hidden": true, style: lookStyle(look) }, cards.map(picture))
  );
}

/** @param {Maker} maker */
export function openCharacterMaker({ look, sheet: schema, verb, step, done }) {
  // Each step so far, with what had been said by then and the answer that led to it.
  /** @type {Step[]} */
  let steps = [];
  /** @type {number} */
  let seed;

  const dialog = openDialog("Make a character", content);

  const advance = once(
    /** @param {Step[]} earlier @param {number} [answer] @param {boolean} [atRandom] */
    (earlier, answer, atRandom = false) =>
      dialog.attempt(async () => {
        if (!earlier.length) seed = newSeed();
        const answers = [
          ...earlier.slice(1).map((step) => step.answer),
          ...(answer === undefined ? [] : [answer]),
        ];
        showStep([...earlier, { ...(await step({ seed, answers, at_random: atRandom })), answer }]);
      }),
  );
  advance([]);

  /** @param {Step[]} all */
  function showStep(all) {
    steps = all;
    dialog.redraw();
    /** @type {HTMLElement | null} */ (
      document.querySelector(".making .options button, .making input")
    )?.focus();
  }

  /** What the procedure said and what was chosen, in the order that they happened. */
  const story = () =>
    steps.map(({ said, answer }, place) => {
      const before = steps[place - 1];
      const chosen = before && answer !== undefined && (before.options[answer] ?? "Left to chance");
      return [
        chosen && el("li.soft", withCards(before.question), " ", el("b", withCards(chosen))),
        said.slice(before?.said.length ?? 0).map((line) => el("li", withCards(line))),
      ];
    });

  /** @param {Step} step */
  function question({ question, options }) {
    /** @param {string} text @param {number} answer */
    const option = (text, answer) =>
      el("button.button", { onclick: () => advance(steps, answer) }, el("span", withCards(text)));
    return el(
      "div.stack",
      { key: steps.length, role: "group", "aria-labelledby": "question" },
      el("h3", { id: "question" }, withCards(question)),
      el("div.row.options", options.map(option)),
      el(
        "div.row",
        el("button.button.small", { onclick: () => advance(steps, BY_CHANCE) }, "At random"),
        el(
          "button.button.small.primary",
          { onclick: () => advance(steps, undefined, true) },
          "All the rest at random",
        ),
      ),
    );
  }

  /** @param {Step} step */
  function naming({ sheet }) {
    /** @param {SubmitEvent & {target: HTMLFormElement}} event */
    const onsubmit = (event) => {
      event.preventDefault();
      const name = String(new FormData(event.target).get("name")).trim() || "Newcomer";
      return dialog.attempt(async () => {
        await done({ ...sheet, name });
        dialog.close();
      });
    };
    const name = el("input", { name: "name", placeholder: "Newcomer", autocomplete: "off" });
    return el(
      "form.stack",
      { onsubmit },
      el("div.notice", gist(sheet ?? {}, schema)),
      el("div.row.level", field("Name", name), el("button.button.primary", { type: "submit" }, verb)),
    );
  }

  function content() {
    const now = steps.at(-1);
    if (!now) return el("p.soft", "Shuffling…");
    /** @param {Icon} name @param {string} label @param {() => unknown} onclick */
    const quiet = (name, label, onclick) =>
      el("button.button.small.quiet", { key: label, onclick }, icon(name), label);
    return el(
      "div.stack.making",
      el("div", { role: "log" }, el("ol.plain.said", story())),
      laidOut(now, look),
      now.sheet ? naming(now) : question(now),
      el(
        "div.row",
        { key: "back" },
        steps.length > 1 && quiet("undo", "Back", () => showStep(steps.slice(0, -1))),
        quiet("again", "Start again", () => advance([])),
      ),
    );
  }
}
