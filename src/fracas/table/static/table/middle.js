// The middle of the table, where an attack and its answer meet.

import { cardPicture, diePicture, withCards } from "../common/cards.js";
import { el } from "../common/dom.js";
import { outcomeWords } from "./afterwards.js";
import { openRule } from "./story.js";
import { nearSide, redraw, shownStory, shownView, table } from "./table.js";
import { tableaux } from "./tableau.js";

const BEAT_MS = 1100;
const CAPTION_LINES = 2;

// One move can tell of several exchanges. While `held` is set, the middle lingers on the last but
// one, so that the result of a roll is seen before the next sweeps it away.
let held = null;
let beat;

export function noteLines(view, before) {
  const last = tableaux(table.story, table.story.length).at(-1);
  const fresh = before && view.since > 0 && last ? table.story.slice(view.since, last.from) : [];
  if (!view.story.length && view.since > 0) return;
  clearTimeout(beat);
  held = fresh.some((line) => line.lays) ? last.from : null;
  if (held === null) return;
  beat = setTimeout(() => {
    held = null;
    redraw();
  }, BEAT_MS);
}

export function middle() {
  const [view, story] = [shownView(), shownStory()];
  const length = table.replay ? story.length : (held ?? story.length);
  const now = tableaux(story, length).at(-1);
  const told = story.slice(now?.from ?? 0, length).filter(({ tone }) => tone !== "round");
  const loud = told.filter(({ tone }) => tone !== "quiet");
  const caption = loud.length ? loud.slice(-CAPTION_LINES) : told.slice(-1);
  return el(
    "section.middle",
    { key: "middle", class: [now?.shown?.length > 10 && "thronged", view.result && "ended"], "aria-label": "The middle of the table" },
    el("span.emblem", { "aria-hidden": true, "data-emblem": `${table.system.look.emblem}\ufe0e` }),
    view.result && el("h2.outcome", outcomeWords(view.result)),
    now && laidOut(now, view),
    el("div.caption", { key: "caption" }, caption.map(captionLine)),
  );
}

function captionLine(line) {
  const props = { key: line.text, class: line.tone, tabindex: -1, onclick: () => openRule(line) };
  return el("button", props, withCards(line.text));
}

function laidOut({ from, attack, answer, shown }, view) {
  if (shown) {
    const size = shown.length > 10 ? "throng" : shown.length > 4 && "crowd";
    return el("div.laid", { key: from, class: size }, shown.map((one) => pile(one, "shown")));
  }
  const defender = answer ?? (attack.target && { who: attack.target, things: [] });
  const awaited = !answer && view.waiting.includes(attack.target);
  return el(
    "div.laid",
    { key: from, class: view.fighters[attack.who]?.side !== nearSide() && "incoming" },
    pile(attack, "attack"),
    defender && el("span.against", { "aria-hidden": true }, "➜"),
    defender && pile(defender, "answer", awaited ? "?" : ""),
  );
}

function pile({ who, things }, kind, blank = "") {
  const pictures = things.map(({ card, die }, place) => {
    const props = { key: `${place} ${card} ${die}`, style: { "--place": place } };
    return die === undefined ? cardPicture(card, props) : diePicture(die, props);
  });
  return el(
    "figure.pile",
    { class: [kind, things.length > 3 && "thick"] },
    el("div.things", pictures.length ? pictures : el("span.slot", { "aria-hidden": true }, blank)),
    el("figcaption", who),
  );
}
