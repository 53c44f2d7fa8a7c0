import { cardPicture } from "../common/cards.js";
import { el } from "../common/dom.js";

const HAND = [undefined, "10C", "QH", "JK", "KD", "AS"];

/** A hand of cards, for show. */
export function fan() {
  /** @param {string | undefined} card @param {number} place */
  const turned = (card, place) => cardPicture(card, { style: { "--turn": place - (HAND.length - 1) / 2 } });
  return el("div.show-hand", { "aria-hidden": true }, HAND.map(turned));
}
