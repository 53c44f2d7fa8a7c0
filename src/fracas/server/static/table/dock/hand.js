// The fanned hand. A long one is held in several rows, so that every corner can be read and tapped.

import { cardGrid } from "../../common/card-grid.js";
import { byRank, bySuit, cardPicture, JOKER, spoken } from "../../common/cards.js";
import { openDialog } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { leadOn, rove } from "../../common/keys.js";
import { Choice } from "../moves/choice.js";
import { preference } from "../state/table.js";

/** @import { AnyChoice, Slot } from "../moves/choice.js" */
/** @import { Fighter, Room } from "../state/types.js" */

export const sortByRank = preference("sort-by-rank");

// As shares of a card's width.
const NARROWEST_STEP = 0.31;
const WIDEST_STEP = 0.72;
const MARGIN = 0.45;
const MOST_BACKS = 20;
const STATES = { chosen: "", adds: ", can be added", playable: "", "": ", cannot be played now" };

/**
 * A hand in order. `slot` tells twins apart, and `card` is missing where it lies face down.
 * @param {Fighter} fighter @returns {Slot[]}
 */
export function slotsOf(fighter) {
  if (!fighter.hand) {
    const backs = Math.min(fighter.cards, MOST_BACKS);
    return Array.from({ length: backs }, (_, place) => ({ slot: `back ${place}` }));
  }
  const cards = [...fighter.hand].sort(sortByRank.on ? byRank : bySuit);
  return cards.map((card, place) => ({ card, slot: `${card} ${place - cards.indexOf(card)}` }));
}

/**
 * @param {string} name
 * @param {Fighter} fighter
 * @param {AnyChoice | null | undefined} choice
 * @param {Room} room
 */
export function hand(name, fighter, choice, room) {
  const slots = slotsOf(fighter);
  if (!slots.length) return null;
  const width = Math.round(Math.max(62, Math.min(room.width / 5.2, room.height / 7.6, 140)));
  const span = room.width / width - 1 - MARGIN;
  const rows = Math.ceil(slots.length / (Math.floor(span / NARROWEST_STEP) + 1));
  const across = Math.ceil(slots.length / rows);
  const step = Math.min(WIDEST_STEP, span / Math.max(across - 1, 1));
  const lean = Math.min(4, (rows > 1 ? 8 : 17) / across);
  const states = slots.map(({ card, slot }) => (card && choice?.cardState(card, slot)) || "");
  const stop = Math.max(states.findIndex(Boolean), 0);

  const cards = slots.map(({ card, slot }, place) => {
    const row = Math.floor(place / across);
    const offset = (place % across) - (Math.min(across, slots.length - row * across) - 1) / 2;
    const [x, turn] = [offset * step, offset * lean];
    const style = {
      "--x": x.toFixed(3),
      "--y": (row * 0.76 + (x * Math.tan((turn * Math.PI) / 180)) / 2).toFixed(3),
      "--turn": `${turn.toFixed(2)}deg`,
    };
    const state = states[place];
    const props = {
      key: `${name} ${slot}`,
      class: state || (choice && card && "idle"),
      style,
      tabindex: place === stop ? 0 : -1,
      "data-card": card,
      "aria-label": spoken(card) + (choice && card ? STATES[state] : ""),
      "aria-pressed": state === "chosen",
      "aria-disabled": !state,
      onclick: (/** @type {MouseEvent} */ event) => choice && card && state && tap(event, choice, card, slot),
    };
    const face = choice instanceof Choice ? choice.pieces.find((piece) => piece.slot === slot)?.face : card;
    return el("button.held", props, cardPicture(face ?? card, { "aria-hidden": true }));
  });
  const style = { "--card": `${width}px`, "--rows": rows };
  const props = { style, role: "toolbar", "aria-label": `${name}'s hand`, onkeydown: rove };
  return el("div.hand", props, cards);
}

/** @param {MouseEvent} event @param {AnyChoice} choice @param {string} card @param {string} slot */
async function tap(event, choice, card, slot) {
  await choice.pickCard(card, slot);
  if (!(choice instanceof Choice) || choice.last?.slot !== slot) return;
  if (!choice.last.face) chooseFace(choice);
  else if (!choice.next) leadOn(event, null, ".commit[aria-disabled=false]", ".fighter.playable");
  else if (!choice.complete) leadOn(event, null, ".fighter.playable");
}

/** @param {Choice} choice */
export function chooseFace(choice) {
  const faces = choice.last?.faces ?? [];
  /** @param {string} card */
  const faceOf = (card) => (card === JOKER ? card : `${JOKER}=${card}`);
  openDialog("The Joker stands for…", (dialog) =>
    cardGrid(
      (card) => {
        choice.amend({ face: faceOf(card) });
        dialog.close();
      },
      (card) => faces.includes(faceOf(card)),
    ),
  );
}
