import { JOKER, RANKS, SUITS, spoken, withCards, written } from "./cards.js";
import { el } from "./dom.js";
import { rove } from "./keys.js";

/**
 * The whole pack, to pick a card from. Those that `allowed` refuses are greyed.
 * @param {(card: string) => unknown} onpick @param {(card: string) => boolean} [allowed]
 */
export function cardGrid(onpick, allowed = () => true) {
  const pack = [...Object.keys(SUITS).flatMap((suit) => RANKS.map((rank) => rank + suit)), JOKER];
  const first = pack.find(allowed);
  /** @param {string} card */
  const button = (card) =>
    el(
      "button",
      {
        class: card === JOKER && "joker",
        tabindex: card === first ? 0 : -1,
        "aria-label": spoken(card),
        "aria-disabled": !allowed(card),
        onclick: () => allowed(card) && onpick(card),
      },
      withCards(written(card)),
    );
  const shown = allowed(JOKER) ? pack : pack.slice(0, -1);
  const props = { role: "toolbar", "aria-label": "The pack", onkeydown: rove };
  return el("div.card-grid", props, shown.map(button));
}
