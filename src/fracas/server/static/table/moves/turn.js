// The questions that this viewer owes, and the sending of answers.

import { attempt, toast } from "../../common/dialogs.js";
import { noteActed } from "../dock/lately.js";
import { checkLine } from "../state/live.js";
import { ask, inPlay, preference, redraw, table } from "../state/table.js";
import { choiceFor } from "./choice.js";
import { DECLINE, moveLabel } from "./piece.js";

/** @import { Refusal } from "../../common/api.js" */
/** @import { AnyChoice } from "./choice.js" */
/** @import { Question, View } from "../state/types.js" */

export const autoDecline = preference("auto-decline");

/** @type {Map<string, AnyChoice>} */
const choices = new Map();
// Answers on their way, and those that were sent unasked, which are never tried twice.
const sent = new Set();
const declined = new Set();
let facing = "";

/** A referee who looks at the hands is sent the players' questions, but does not answer them. */
export function owed() {
  const { questions, you } = table.view;
  if (!inPlay() || table.replay) return [];
  return questions.filter(({ id, fighter }) => you.fighters.includes(fighter) && !sent.has(id));
}

export function currentChoice() {
  const questions = owed();
  const question = questions.find(({ fighter }) => fighter === facing) ?? questions[0];
  if (!question) return null;
  facing = question.fighter;
  if (!question.options) return fillIn(question);
  if (!choices.has(question.id)) choices.set(question.id, choiceFor(question));
  return choices.get(question.id);
}

const asking = new Set();

/** Of many questions, the later ones come without their moves. @param {Question} question */
function fillIn(question) {
  const { id } = question;
  if (choices.has(id) || asking.has(id)) return choices.get(id);
  asking.add(id);
  attempt(async () => {
    choices.set(id, choiceFor((await ask("POST", "/question", { question: id })).question));
    asking.delete(id);
    redraw();
  });
}

/**
 * The one of this viewer's fighters whose hand is on show.
 * @param {View} view
 */
export function fighterInHand(view) {
  const mine = table.view.you.fighters.filter((name) => name in view.fighters);
  const standing = mine.filter((name) => view.fighters[name].status === "standing");
  return standing.includes(facing) ? facing : (standing[0] ?? mine[0]);
}

/** @param {string} name */
export function face(name) {
  facing = name;
  redraw();
}

/**
 * Forget the questions that are gone. After a lost line, what was sent may not have landed.
 * @param {View} view @param {View | null} before
 */
export function noteQuestions(view, before) {
  const asked = new Set(view.questions.map(({ id }) => id));
  for (const kept of [choices, sent, declined, asking]) {
    for (const id of [...kept.keys()]) if (!asked.has(id)) kept.delete(id);
  }
  if (!before) {
    sent.clear();
    declined.clear();
  }
  declineForced();
}

/** @param {Question} question */
export const onlyDeclines = (question) => question.options?.every(({ text }) => text === DECLINE);

export function declineForced() {
  for (const question of autoDecline.on ? owed().filter(onlyDeclines) : []) {
    if (declined.has(question.id)) continue;
    declined.add(question.id);
    answer(question, [DECLINE]);
  }
}

/** @param {Question} question @param {string[]} moves */
export async function answer(question, moves) {
  if (!moves.length || sent.has(question.id)) return;
  sent.add(question.id);
  // Letting a chance go by is no reason to forget what led up to it.
  if (moves[0] !== DECLINE) noteActed();
  redraw();
  try {
    await ask("POST", "/moves", { question: question.id, move: moves });
  } catch (error) {
    const refusal = /** @type {Refusal} */ (error);
    sent.delete(question.id);
    toast(refusal.code === "stale" ? "The table has moved on." : refusal.message);
    checkLine();
    redraw();
  }
  if (sent.has(question.id)) checkLine();
}

/** @param {AnyChoice} choice */
export async function askForHint(choice) {
  choice.hint = { pending: true };
  redraw();
  await attempt(async () => {
    const hint = await ask("POST", "/hint", { question: choice.question.id }, { seconds: 60 });
    await choice.take(hint.moves);
    choice.hint = { ...hint, label: choice.chosen.length ? moveLabel(choice.chosen) : "Decline" };
  });
  if (choice.hint?.pending) choice.hint = null;
  redraw();
}
