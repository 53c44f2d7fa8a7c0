// An answer in the making: a move, and any pieces added to it, to be sent all at once.

import { byRank, held } from "../../common/cards.js";
import { ask, redraw } from "../state/table.js";
import { DECLINE, Piece, verbOf } from "./piece.js";

/** @import { Option, Question } from "../state/types.js" */

/** @typedef {Choice | Payment} AnyChoice */
/** @typedef {{card?: string, slot: string}} Slot */
/** @typedef {{pending?: boolean, label?: string, why?: string, chance?: number | null}} Hint */

/** @param {Option} option */
const adds = (option) => option.adds;
/** @param {Option} option */
const declines = (option) => option.text === DECLINE;
/** @param {Option[]} options @param {string} card */
const offers = (options, card) => options.some((option) => option.card && held(option.card) === card);

/**
 * A question gets a `Payment` if it wants a fixed number of cards, and otherwise a `Choice`.
 * @param {Question} question
 */
export function choiceFor(question) {
  const pays = question.picks > 1 && question.options.every((option) => option.card);
  return pays ? new Payment(question) : new Choice(question);
}

export class Choice {
  /** @type {Piece[]} */
  pieces = [];
  // The question that would follow, if it only asks what to add.
  /** @type {Question | null} */
  next = null;
  preview = "";
  declinePreview = "";
  /** @type {Hint | null} */
  hint = null;
  thinking = false;
  #work = Promise.resolve();

  /** @param {Question} question */
  constructor(question) {
    this.question = question;
    this.#begin();
  }

  #begin() {
    const { options } = this.question;
    if (options.some(declines)) {
      this.#previewOf([DECLINE]).then((text) => {
        this.declinePreview = text;
        redraw();
      });
    }
    // With no card to tap first, the first way to attack is ready to hand, as is an only move.
    const moves = options.filter((option) => !declines(option));
    const ready = moves.length === 1 || moves[0]?.target;
    if (ready && !moves.some((option) => option.card)) this.pickVerb(moves[0]);
  }

  get last() {
    return this.pieces.at(-1);
  }

  get chosen() {
    return this.pieces.map((piece) => piece.option).filter((option) => option !== undefined);
  }

  get complete() {
    return Boolean(this.last?.option);
  }

  get #additions() {
    return this.next?.options.filter(adds) ?? [];
  }

  get prompt() {
    return (this.next && this.#additions.length ? this.next : this.question).prompt;
  }

  /**
   * `chosen`, `adds`, `playable`, or nothing.
   * @param {string} card @param {string} slot
   */
  cardState(card, slot) {
    if (this.pieces.some((piece) => piece.slot === slot)) return "chosen";
    if (offers(this.#additions, card)) return "adds";
    return this.pieces.length < 2 && offers(this.question.options, card) ? "playable" : "";
  }

  /** @param {string} name */
  targetState(name) {
    if (this.pieces.some((piece) => piece.target === name)) return "chosen";
    if (this.#additions.some((option) => option.target === name)) return "adds";
    return this.pieces[0]?.targets.includes(name) && !this.#gathersTargets ? "playable" : "";
  }

  get namesSeveral() {
    return this.#gathersTargets || this.#additions.some((option) => option.target);
  }

  get #gathersTargets() {
    return this.pieces.slice(1).some((piece) => piece.target);
  }

  /** @param {string} card @param {string} slot @param {string} [face] */
  pickCard(card, slot, face) {
    return this.#change(() => {
      const state = this.cardState(card, slot);
      const { verb, target } = this.pieces[0] ?? {};
      if (state === "chosen") this.pieces.length = this.pieces.findIndex((p) => p.slot === slot);
      else if (state === "adds") this.pieces.push(new Piece(this.#additions, { card, slot, face }));
      else if (state) {
        this.pieces = [new Piece(this.question.options, { card, slot, face, verb, target })];
      }
    });
  }

  /** @param {string} name */
  pickTarget(name) {
    return this.#change(() => {
      const state = this.targetState(name);
      const place = this.pieces.findIndex((piece) => piece.target === name);
      if (state === "adds") this.pieces.push(new Piece(this.#additions, { target: name }));
      else if (place > 0) this.pieces.length = place;
      else if (state) {
        // A combo is kept, since it does not depend on whom it is aimed at.
        if (this.#gathersTargets) this.pieces.length = 1;
        this.pieces[0].target = state === "chosen" ? undefined : name;
        if (state === "chosen") this.pieces.length = 1;
        this.pieces[0].settle();
      }
    });
  }

  /**
   * Choose a verb that needs no card, in place of all that was chosen.
   * @param {Option} option
   */
  pickVerb(option) {
    return this.#change(() => {
      const parts = { verb: verbOf(option), target: this.pieces[0]?.target };
      this.pieces = [new Piece(this.question.options, parts)];
    });
  }

  /**
   * Change the last piece's `verb`, `face` or `number`.
   * @param {import("./piece.js").Parts} parts
   */
  amend(parts) {
    return this.#change(() => this.last && Object.assign(this.last, parts).settle());
  }

  clear() {
    return this.#change(() => this.pieces.splice(0));
  }

  /**
   * Set out a whole choice, as a hint does.
   * @param {string[]} moves
   */
  async take(moves) {
    await this.clear();
    for (const text of moves) {
      const options = this.pieces.length ? this.#additions : this.question.options;
      const option = options.find((one) => one.text === text && !declines(one));
      if (!option) return;
      const card = option.card && held(option.card);
      const slot = card && `${card} ${this.pieces.filter((piece) => piece.card === card).length}`;
      const parts = { ...option, card, slot, face: option.card, verb: verbOf(option) };
      await this.#change(() => this.pieces.push(new Piece(options, parts)));
    }
  }

  /** The moves to send. Stopping short of what could be added is said with a `decline`. */
  async moves() {
    await this.#work;
    if (!this.complete) return [];
    const closing = this.next?.options.some(declines) ? [DECLINE] : [];
    return [...this.chosen.map((option) => option.text), ...closing];
  }

  // What a tap means depends on what may follow, so each waits for the one before.
  /** @param {() => unknown} edit */
  #change(edit) {
    this.#work = this.#work.then(async () => {
      edit();
      // A hint speaks of the choice that it set out, and of no other.
      if (!this.hint?.pending) this.hint = null;
      this.next = null;
      this.preview = "";
      this.thinking = this.complete;
      redraw();
      if (!this.complete) return;
      const moves = this.chosen.map((option) => option.text);
      [this.preview, this.next] = await Promise.all([this.#previewOf(moves), this.#after(moves)]);
      this.thinking = false;
      redraw();
    });
    return this.#work;
  }

  // Failing to look ahead costs nothing: the move is judged when it is sent.
  /** @param {string[]} moves @returns {Promise<string>} */
  async #previewOf(moves) {
    const body = { question: this.question.id, move: moves.at(-1), after: moves.slice(0, -1) };
    return (await ask("POST", "/preview", body).catch(() => null))?.text ?? "";
  }

  /** @param {string[]} moves */
  async #after(moves) {
    const body = { question: this.question.id, after: moves };
    /** @type {Question | null} */
    const next = (await ask("POST", "/question", body).catch(() => null))?.question;
    // Anything else, such as the next blow to meet, deserves to be asked on its own.
    return next && (next.options.some(adds) || next.options.every(declines)) ? next : null;
  }
}

export class Payment {
  /** @type {Map<string, Option>} */
  paid = new Map();
  /** @type {Hint | null} */
  hint = null;

  /** @param {Question} question */
  constructor(question) {
    this.question = question;
    this.prompt = question.prompt;
  }

  get owed() {
    return this.question.picks - this.paid.size;
  }

  get complete() {
    return this.owed === 0;
  }

  get chosen() {
    return [...this.paid.values()];
  }

  /** @param {string} card @param {string} slot */
  cardState(card, slot) {
    if (this.paid.has(slot)) return "chosen";
    return this.owed && offers(this.question.options, card) ? "playable" : "";
  }

  targetState() {
    return "";
  }

  /** @param {string} card @param {string} slot */
  pickCard(card, slot) {
    const option = this.question.options.find((one) => one.card && held(one.card) === card);
    if (option && this.cardState(card, slot) === "playable") this.paid.set(slot, option);
    else this.paid.delete(slot);
    if (!this.hint?.pending) this.hint = null;
    redraw();
  }

  /**
   * Make up what is still owed from the lowest of these `{card, slot}`.
   * @param {Slot[]} hand
   */
  fillFrom(hand) {
    for (const { card = "", slot } of [...hand].sort((a, b) => byRank(a.card ?? "", b.card ?? ""))) {
      if (!this.paid.has(slot)) this.pickCard(card, slot);
    }
  }

  clear() {
    this.paid.clear();
    redraw();
  }

  /** @param {string[]} moves */
  async take(moves) {
    this.clear();
    for (const text of moves) {
      const card = held(this.question.options.find((one) => one.text === text)?.card ?? "");
      this.pickCard(card, `${card} ${this.chosen.filter((one) => one.text === text).length}`);
    }
  }

  async moves() {
    return this.complete ? this.chosen.map((option) => option.text) : [];
  }
}
