// An answer in the making: a move, and any pieces added to it, to be sent all at once.

import { byRank, held } from "../common/cards.js";
import { DECLINE, Piece, verbOf } from "./piece.js";
import { ask, redraw } from "./table.js";

const adds = (option) => option.form.startsWith("add ");
const declines = (option) => option.text === DECLINE;
const offers = (options, card) =>
  options.some((option) => option.card && held(option.card) === card);

/** A question gets a `Payment` if it wants a fixed number of cards, and otherwise a `Choice`. */
export function choiceFor(question) {
  const pays = question.picks > 1 && question.options.every((option) => option.card);
  return pays ? new Payment(question) : new Choice(question);
}

class Choice {
  pieces = [];
  // The question that would follow, if it only asks what to add.
  next = null;
  preview = "";
  declinePreview = "";
  hint = null;
  thinking = false;
  #work = Promise.resolve();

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
    return this.pieces.map((piece) => piece.option).filter(Boolean);
  }

  get complete() {
    return Boolean(this.last?.option);
  }

  get canDecline() {
    return this.question.options.some(declines);
  }

  get #additions() {
    return this.next?.options.filter(adds) ?? [];
  }

  get prompt() {
    return this.#additions.length ? this.next.prompt : this.question.prompt;
  }

  /** `chosen`, `adds`, `playable`, or nothing. */
  cardState(card, slot) {
    if (this.pieces.some((piece) => piece.slot === slot)) return "chosen";
    if (offers(this.#additions, card)) return "adds";
    return this.pieces.length < 2 && offers(this.question.options, card) ? "playable" : "";
  }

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

  /** Choose a verb that needs no card, in place of all that was chosen. */
  pickVerb(option) {
    return this.#change(() => {
      const parts = { verb: verbOf(option), target: this.pieces[0]?.target };
      this.pieces = [new Piece(this.question.options, parts)];
    });
  }

  /** Change the last piece's `verb`, `face` or `number`. */
  amend(parts) {
    return this.#change(() => this.last && Object.assign(this.last, parts).settle());
  }

  clear() {
    return this.#change(() => (this.pieces = []));
  }

  /** Set out a whole move, as a hint does. */
  take(option) {
    const card = option.card && held(option.card);
    const parts = { ...option, card, slot: card && `${card} 0`, face: option.card };
    return this.#change(() => {
      this.pieces = [new Piece(this.question.options, { ...parts, verb: verbOf(option) })];
    });
  }

  /** The moves to send. Stopping short of what could be added is said with a `decline`. */
  async moves() {
    await this.#work;
    if (!this.complete) return [];
    const closing = this.next?.options.some(declines) ? [DECLINE] : [];
    return [...this.chosen.map((option) => option.text), ...closing];
  }

  // What a tap means depends on what may follow, so each waits for the one before.
  #change(edit) {
    this.#work = this.#work.then(async () => {
      edit();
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
  async #previewOf(moves) {
    const body = { question: this.question.id, move: moves.at(-1), after: moves.slice(0, -1) };
    return (await ask("POST", "/preview", body).catch(() => null))?.text ?? "";
  }

  async #after(moves) {
    const body = { question: this.question.id, after: moves };
    const next = (await ask("POST", "/question", body).catch(() => null))?.question;
    // Anything else, such as the next blow to meet, deserves to be asked on its own.
    return next && (next.options.some(adds) || next.options.every(declines)) ? next : null;
  }
}

class Payment {
  paid = new Map();
  hint = null;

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

  cardState(card, slot) {
    if (this.paid.has(slot)) return "chosen";
    return this.owed && offers(this.question.options, card) ? "playable" : "";
  }

  targetState() {
    return "";
  }

  pickCard(card, slot) {
    if (this.cardState(card, slot) === "playable") {
      this.paid.set(
        slot,
        this.question.options.find((option) => held(option.card) === card),
      );
    } else this.paid.delete(slot);
    redraw();
  }

  /** Make up what is still owed from the lowest of these `{card, slot}`. */
  fillFrom(hand) {
    for (const { card, slot } of [...hand].sort((a, b) => byRank(a.card, b.card))) {
      if (!this.paid.has(slot)) this.pickCard(card, slot);
    }
  }

  clear() {
    this.paid.clear();
    redraw();
  }

  take(option) {
    this.clear();
    this.pickCard(option.card, `${option.card} 0`);
  }

  async moves() {
    return this.complete ? this.chosen.map((option) => option.text) : [];
  }
}
