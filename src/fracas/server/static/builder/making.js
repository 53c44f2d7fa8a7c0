// Making a character by the system's own procedure. The server replays the answers each time.

import { RANKS, SUITS, cardPicture, withCards, written } from "../common/cards.js";
import { openDialog } from "../common/dialogs.js";
import { el, field } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { lookStyle } from "../common/look.js";
import { ask, once } from "../home/host.js";
import { bench, change, enlist } from "./draft.js";
import { gist } from "./fighters.js";

const BY_CHANCE = -1;
const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

const PACK = RANKS.flatMap((rank) => Object.keys(SUITS).map((suit) => rank + suit));
const cardsIn = (text) =>
  PACK.filter((card) => text.includes(written(card))).sort(
    (a, b) => text.indexOf(written(a)) - text.indexOf(written(b)),
  );

/** The cards that were last named, laid out, with any that the question is about raised. */
function laidOut({ said, question }) {
  const cards = said.map(cardsIn).findLast((named) => named.length);
  const asked = cardsIn(question ?? "");
  const picture = (card) =>
    cardPicture(card, { key: card, class: asked.includes(card) && "raised" });
  return (
    cards &&
    el(
      "div.dealt.felt",
      { key: "dealt", "aria-hidden": true, style: lookStyle(bench.system.look) },
      cards.map(picture),
    )
  );
}

export function openMaking(side) {
  // Each step so far, with what had been said by then and the answer that led to it.
  let steps = [];
  let seed;

  const dialog = openDialog("Make a character", content);

  const advance = once((earlier, answer, atRandom = false) =>
    dialog.attempt(async () => {
      if (!earlier.length) seed = newSeed();
      const answers = [
        ...earlier.slice(1).map((step) => step.answer),
        ...(answer === undefined ? [] : [answer]),
      ];
      const body = { system: bench.system.id, seed, answers, at_random: atRandom };
      showStep([...earlier, { ...(await ask("POST", "/api/builder/character", body)), answer }]);
    }),
  );
  advance([]);

  function showStep(all) {
    steps = all;
    dialog.redraw();
    document.querySelector(".making .options button, .making input")?.focus();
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

  function question({ question, options }) {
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

  function naming({ sheet }) {
    const onsubmit = (event) => {
      event.preventDefault();
      const name = new FormData(event.target).get("name").trim() || "Newcomer";
      change((draft) => enlist(draft, side, { ...sheet, name }), `making ${name}`);
      dialog.close();
    };
    const name = el("input", { name: "name", placeholder: "Newcomer", autocomplete: "off" });
    return el(
      "form.stack",
      { onsubmit },
      el("div.notice", gist(sheet)),
      el(
        "div.row.level",
        field("Name", name),
        el("button.button.primary", { type: "submit" }, `Add to ${side.name}`),
      ),
    );
  }

  function content() {
    const now = steps.at(-1);
    if (!now) return el("p.soft", "Shuffling…");
    const quiet = (name, label, onclick) =>
      el("button.button.small.quiet", { key: label, onclick }, icon(name), label);
    return el(
      "div.stack.making",
      el("div", { role: "log" }, el("ol.plain.said", story())),
      laidOut(now),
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
