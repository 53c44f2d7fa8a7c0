// What lies in the middle of the table, worked out from the story's lines.

/** @import { Line } from "../state/types.js" */

/** @typedef {{card?: string | null, die?: number}} Thing */
/** @typedef {{who?: string, target?: string, things: Thing[]}} Pile */
/** @typedef {{from: number, attack?: Pile, answer?: Pile, shown?: Pile[]}} Tableau */

// No exchange is longer than this, and a long fight need not be read from its start.
const LINES_READ = 300;

/** @param {Line} line @returns {Pile} */
const pileOf = (line) => ({ who: line.who, target: line.target, things: thingsOf(line) });

/** @param {Line} line @returns {Thing[]} */
function thingsOf({ cards = [], face_down: down = 0, dice = [] }) {
  const laid = cards.length ? cards.map((card) => ({ card })) : Array(down).fill({ card: null });
  return [...laid, ...dice.map((die) => ({ die }))];
}

/**
 * The exchanges told in the first `length` lines, oldest first. Each has the place `from` which it
 * was told, and either an `attack` with any `answer`, or piles `shown` side by side.
 * @param {Line[]} story @param {number} length
 */
export function tableaux(story, length) {
  /** @type {Tableau[]} */
  const all = [];
  /** @type {Pile[]} */
  let shown = [];
  let swept = true;
  for (let place = Math.max(0, length - LINES_READ); place < length; place++) {
    const line = story[place];
    const now = all.at(-1);
    /** @param {Omit<Tableau, "from">} parts */
    const begin = (parts) => all.push({ from: place, ...parts });
    if (line.tone === "round") swept = true;
    if (!line.lays) continue;
    const aimed = shown.findLast((pile) => pile.who === line.target && pile.target === line.who);
    if (line.lays === "show") {
      if (swept || !now?.shown || clears(line, shown)) {
        shown = [];
        begin({ shown });
      }
      const pile = shown.find((pile) => isFor(pile, line));
      if (pile) pile.things = joined(pile.things, line);
      else shown.push(pileOf(line));
    } else if (line.lays === "lead" || !now) {
      shown = [];
      begin({ attack: pileOf(line) });
    } else if (line.lays === "add") {
      const pile = now.attack ?? shown.findLast(({ who }) => who === line.who);
      if (pile) pile.things = joined(pile.things, line);
      else shown.push(pileOf(line));
    } else if (aimed && now.attack !== aimed) {
      // One of several blows struck at once is now met.
      begin({ attack: aimed, answer: pileOf(line) });
    } else if (now.shown) shown.push(pileOf(line));
    else if (now.answer && now.answer.who === line.who) now.answer.things = joined(now.answer.things, line);
    else now.answer = pileOf(line);
    swept = false;
  }
  return all;
}

/** @param {Pile} pile @param {Line} line */
const isFor = (pile, line) => pile.who === line.who && pile.target === line.target;

/**
 * Dice rolled again clear the middle, as does the first of several blows struck at once.
 * @param {Line} line @param {Pile[]} shown
 */
function clears(line, shown) {
  if (line.dice?.length && shown.some((pile) => isFor(pile, line))) return true;
  return Boolean(line.target) && !shown.some(({ target }) => target);
}

/**
 * Cards that come face up take the place of those that lay face down.
 * @param {Thing[]} things @param {Line} line
 */
function joined(things, line) {
  const turned = line.cards?.length && !line.face_down;
  /** @param {Thing} thing */
  const laid = (thing) => line.cards?.includes(thing.card ?? "");
  const kept = things.filter((thing) => !(turned && (thing.card === null || laid(thing))));
  return [
    ...(line.lays === "add" && !things.some((t) => t.card === null) ? things : kept),
    ...thingsOf(line),
  ];
}
