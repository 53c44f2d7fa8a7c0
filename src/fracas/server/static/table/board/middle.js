// The middle of the table, where an attack and its answer meet.

import { cardPicture, diePicture, withCards } from "../../common/cards.js";
import { el } from "../../common/dom.js";
import { outcomeWords } from "../afterwards/afterwards.js";
import { nearSide, redraw, shownStory, shownView, sideClass, table } from "../state/table.js";
import { openRule } from "../story/rules.js";
import { initials, nameplate } from "./names.js";
import { tableaux } from "./tableau.js";

/** @import { Pile, Tableau } from "./tableau.js" */
/** @import { Line, View } from "../state/types.js" */

const BEAT_MS = 1100;
const MOST_BEATS = 4;
const PILES_A_ROW = 8;
const CAPTION_LINES = 2;
// Anything under 1 also cuts the caption to its last line.
const SQUEEZES = [1, 0.99, 0.85, 0.7, 0.55];
const GAP_PX = 4;

// One move can tell of several exchanges. The middle lingers on each in turn, so that a roll is
// seen before the next sweeps it away. These are the story's lengths still to be shown.
/** @type {number[]} */
let beats = [];
let timer = 0;

/** @param {View} view @param {View | null} before */
export function noteLines(view, before) {
  const all = before && view.since > 0 ? tableaux(table.story, table.story.length) : [];
  const unseen = beats.length ? beats[0] - 1 : view.since;
  const firstLaid = table.story.findIndex((line, place) => place >= unseen && line.lays);
  const ends = all.map(({ from }) => from).filter((from) => from > (beats.length ? unseen : firstLaid));
  const facing = view.you.fighters.includes(all.at(-1)?.attack?.target ?? "") && view.questions.length;
  beats = firstLaid < 0 ? [] : ends.slice(facing ? -1 : -MOST_BEATS);
  if (!timer) timer = beats.length && setTimeout(nextBeat, BEAT_MS);
}

function nextBeat() {
  beats.shift();
  timer = beats.length && setTimeout(nextBeat, BEAT_MS);
  redraw();
}

export function middle() {
  const [view, story] = [shownView(), shownStory()];
  const length = table.replay ? story.length : (beats[0] ?? story.length);
  const now = tableaux(story, length).at(-1);
  const told = story.slice(now?.from ?? 0, length).filter(({ tone }) => tone !== "round");
  const loud = told.filter(({ tone }) => tone !== "quiet");
  const caption = loud.length ? loud.slice(-CAPTION_LINES) : told.slice(-1);
  const scene = !now && !loud.length && view.table.description;
  return el(
    "section.middle",
    {
      key: "middle",
      class: view.result && "ended",
      style: { "--rows": Math.ceil((now?.shown?.length ?? 1) / PILES_A_ROW) },
      "aria-label": "The middle of the table",
    },
    el("span.emblem", { "aria-hidden": true, "data-emblem": `${table.system.look.emblem}\ufe0e` }),
    view.result && el("h2.outcome", outcomeWords(view.result)),
    now && laidOut(now, view),
    view.at_hand?.length ? el("p.at-hand", `At hand: ${view.at_hand.join(", ")}`) : null,
    el("div.caption", { key: "caption" }, scene ? el("p.scene", scene) : caption.map(captionLine)),
  );
}

/** Shrink whatever lies in the middle until it is clear of the fighters on either hand. */
export function fitMiddle() {
  const node = /** @type {HTMLElement} */ (document.querySelector(".middle"));
  const parts = /** @type {HTMLElement[]} */ ([...node.querySelectorAll(":scope > :not(.emblem)")]);
  const needed = () => parts.reduce((sum, part) => sum + part.offsetHeight + GAP_PX, -GAP_PX);
  node.style.setProperty("--w", `${node.clientWidth / 100}px`);
  node.style.setProperty("--h", `${node.clientHeight / 100}px`);
  for (const squeeze of SQUEEZES) {
    node.style.setProperty("--squeeze", `${squeeze}`);
    node.classList.toggle("tight", squeeze < 1);
    if (needed() <= node.clientHeight) return;
  }
}

/** @param {Line} line */
function captionLine(line) {
  const props = { key: line.text, class: line.tone, tabindex: -1, onclick: () => openRule(line) };
  return el("button", props, withCards(line.text));
}

/** @param {Tableau} tableau @param {View} view */
function laidOut({ from, attack = { things: [] }, answer, shown }, view) {
  if (shown) {
    const size = shown.length > PILES_A_ROW ? "throng" : shown.length > 4 && "crowd";
    return el(
      "div.laid",
      { key: from, class: size },
      shown.map((one) => pile(one, "shown")),
    );
  }
  const defender = answer ?? (attack.target && { who: attack.target, things: [] });
  const rolled = attack.things.some(({ die }) => die);
  const awaited = !answer && !rolled && view.waiting.includes(attack.target ?? "");
  return el(
    "div.laid",
    { key: from, class: view.fighters[attack.who ?? ""]?.side !== nearSide() && "incoming" },
    pile(attack, "attack"),
    defender && el("span.against", { "aria-hidden": true }, "➜"),
    defender && pile(defender, "answer", awaited),
  );
}

/** @param {Pile} pile @param {string} kind @param {boolean} [awaited] */
function pile({ who = "", things }, kind, awaited) {
  const pictures = things.map(({ card, die }, place) => {
    const props = { key: `${place} ${card} ${die}`, style: { "--place": place } };
    return die === undefined ? cardPicture(card, props) : diePicture(die, props);
  });
  const side = shownView().fighters[who]?.side;
  const [shape, sign] = awaited ? ["span.slot", "?"] : ["span.counter", who && initials(who)];
  const blank = who && el(shape, { "aria-hidden": true }, sign);
  return el(
    "figure.pile",
    { class: [kind, things.length > 3 && "thick", side && sideClass(side)] },
    el("div.things", pictures.length ? pictures : blank),
    el("figcaption", who && nameplate(who)),
  );
}
