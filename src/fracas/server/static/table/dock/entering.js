// At a table with real cards and dice: saying what came up.

import { cardGrid } from "../../common/card-grid.js";
import { cardPicture, diePicture } from "../../common/cards.js";
import { attempt } from "../../common/dialogs.js";
import { el, field } from "../../common/dom.js";
import { counted } from "../../common/words.js";
import { ask, inPlay, isReferee, redraw, table } from "../state/table.js";

/** @import { Wanted } from "../state/types.js" */

const MOST_SIDES_SHOWN = 20;

/** @type {{id: string, outcomes: (string | number)[]}} */
let entry = { id: "", outcomes: [] };

export const mayEnter = () => {
  const { wanted } = table.view;
  return Boolean(wanted && inPlay() && (wanted.yours || isReferee()));
};

/** @param {Wanted} wanted */
export function wantedWords({ fighter, kind, count, sides }) {
  return kind === "die" ? `${fighter} rolls ${count}d${sides}` : `${fighter} draws ${counted(count, "card")}`;
}

/** @param {Wanted} wanted */
export function entering(wanted) {
  const { runners } = table.view.table;
  if (entry.id !== wanted.id) entry = { id: wanted.id, outcomes: [] };
  const { outcomes } = entry;
  /** @param {string | number} outcome */
  const add = (outcome) => {
    if (outcomes.length === wanted.count) outcomes.pop();
    outcomes.push(outcome);
    redraw();
  };
  const takeBack = () => {
    outcomes.pop();
    redraw();
  };
  const send = () =>
    outcomes.length && attempt(() => ask("POST", "/outcomes", { wanted: wanted.id, outcomes }));
  const theirs = isReferee() && wanted.secret && runners[wanted.fighter] === "player";
  return [
    el("p.prompt", el("span.whose", "What came up?"), ` ${wantedWords(wanted)}.`),
    theirs && el("p.preview", "These are secret: the player may be able to enter them instead."),
    el(
      "div.entered",
      { "aria-live": "polite" },
      outcomes.map((outcome) => (typeof outcome === "number" ? diePicture(outcome) : cardPicture(outcome))),
    ),
    wanted.kind === "die" ? dieFaces(wanted.sides, add) : cardGrid(add),
    el(
      "div.buttons",
      el(
        "button.button.commit",
        { class: outcomes.length && "primary", "aria-disabled": !outcomes.length, onclick: send },
        `Enter ${outcomes.length} of ${wanted.count}`,
      ),
      el("button.button", { disabled: !outcomes.length, onclick: takeBack }, "Take back"),
    ),
  ];
}

/** @param {number} sides @param {(die: number) => void} add */
function dieFaces(sides, add) {
  if (sides > MOST_SIDES_SHOWN) {
    /** @param {Event & {target: HTMLFormElement}} event */
    const onsubmit = (event) => {
      event.preventDefault();
      add(Number(new FormData(event.target).get("die")));
      event.target.reset();
    };
    const input = el("input", { name: "die", type: "number", min: 1, max: sides, required: true });
    const button = el("button.button", { type: "submit" }, "Add");
    return el("form.row.level", { onsubmit }, field(`From 1 to ${sides}`, input), button);
  }
  /** @param {number} number */
  const face = (number) =>
    el(
      "button",
      { "aria-label": String(number), onclick: () => add(number) },
      diePicture(number, { "aria-hidden": true }),
    );
  const faces = Array.from({ length: sides }, (_, place) => face(place + 1));
  return el("div.die-faces", { role: "group", "aria-label": "The die" }, faces);
}
