// Cards and dice, drawn and named. A card is its text: `10S`, `JK`, or `JK=AS`.

/** @import { Props } from "./dom.js" */
import { cardArt } from "./card-art.js";
import { el, svg } from "./dom.js";

export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
/** @type {Record<string, string>} */
export const SUITS = { S: "Spades", H: "Hearts", C: "Clubs", D: "Diamonds" };
export const JOKER = "JK";

// The variation selector keeps a phone from drawing a suit as an emoji.
const PLAIN = "\ufe0e";
/** @type {Record<string, string>} */
const SIGNS = { S: "♠", H: "♥", C: "♣", D: "♦" };
/** @type {Record<string, string>} */
const COURT = { J: "Jack", Q: "Queen", K: "King", A: "Ace" };
const SPOTS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * The card in the hand: the Joker itself, for a Joker that stands for another.
 * @param {string} card
 */
export const held = (card) => card.split("=")[0];
/** @param {string} card */
const rankOf = (card) => (card === JOKER ? RANKS.length : RANKS.indexOf(card.slice(0, -1)));
/** @param {string} a @param {string} b */
export const byRank = (a, b) => rankOf(a) - rankOf(b) || suitOf(a) - suitOf(b);
/** @param {string} a @param {string} b */
export const bySuit = (a, b) => suitOf(a) - suitOf(b) || rankOf(a) - rankOf(b);
/** @param {string} card */
const suitOf = (card) => (card === JOKER ? 4 : Object.keys(SUITS).indexOf(card.slice(-1)));

/**
 * `10 of Spades`, for a screen reader.
 * @param {string | null} [card] @returns {string}
 */
export function spoken(card) {
  if (!card) return "a face-down card";
  if (card.startsWith(JOKER)) return card === JOKER ? "Joker" : `Joker as ${spoken(card.slice(3))}`;
  const rank = card.slice(0, -1);
  return `${COURT[rank] ?? rank} of ${SUITS[card.slice(-1)]}`;
}

/**
 * `10♠`, as the story writes it.
 * @param {string} card @returns {string}
 */
export function written(card) {
  if (card.startsWith(JOKER)) return card === JOKER ? "Joker" : `Joker as ${written(card.slice(3))}`;
  return card.slice(0, -1) + SIGNS[card.slice(-1)];
}

/** A move's text, with its cards as the story writes them. @param {string} move */
export const inMove = (move) => move.replace(/\b(JK=)?(10|[2-9JQKA])[SHCD]\b/g, written);

/**
 * A sentence as children, with the cards that it names set off.
 * @param {string} text
 */
export function withCards(text) {
  return text.split(/((?:10|[2-9JQKA])[♠♥♣♦])/).map((part, place) => {
    if (place % 2 === 0) return part;
    return el("span.named-card", { class: /[♥♦]/.test(part) && "red" }, part + PLAIN);
  });
}

/** @type {SVGElement | undefined} */
let pack;

/**
 * A card's picture, or its back if given nothing. Each face is drawn once and then reused.
 * @param {string | null} [card] @param {Props<SVGElement>} [props]
 */
export function cardPicture(card, props = {}) {
  const id = `card-${card?.replace("=", "-") ?? "back"}`;
  pack ??= document.body.appendChild(svg("svg.card-art", { "aria-hidden": true }));
  if (!document.getElementById(id)) pack.append(svg("symbol", { id }, cardArt(card)));
  const frame = { viewBox: "0 0 100 140", role: "img", "aria-label": spoken(card), ...props };
  return svg("svg.card", frame, svg("use", { href: `#${id}` }));
}

/**
 * A die showing a number: in spots up to six, and in figures above.
 * @param {number} number @param {Props<SVGElement>} [props]
 */
export function diePicture(number, props = {}) {
  /** @param {number} place */
  const spot = (place) => ({ cx: 11 + (place % 3) * 9, cy: 10.5 + Math.floor(place / 3) * 9 });
  const figures = { x: 20, y: 26, "text-anchor": "middle", "font-size": 18, "font-weight": 700 };
  return svg(
    "svg.die",
    { viewBox: "0 0 40 40", role: "img", "aria-label": `a die showing ${number}`, ...props },
    svg("rect", { x: 1, y: 2, width: 38, height: 38, rx: 8, fill: "#cfc6b0" }),
    svg("rect", { x: 1, y: 1, width: 38, height: 37, rx: 8, fill: "#fffdf6" }),
    SPOTS[number - 1]?.map((place) =>
      svg("circle", { ...spot(place), r: 3.5, fill: number === 1 ? "#c21f30" : "#1c1b22" }),
    ) ?? svg("text", { ...figures, fill: "#1c1b22" }, number),
  );
}
