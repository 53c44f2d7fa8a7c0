import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "./page.js";

const { table } = await import("../../../src/fracas/server/static/table/state/table.js");
const { choiceFor } = await import("../../../src/fracas/server/static/table/moves/choice.js");
const { moveLabel } = await import("../../../src/fracas/server/static/table/moves/piece.js");

table.system = { gauges: [], verbs: [{ form: "block C", label: "Block[ with C]" }] };

const DECLINE = { text: "decline", form: "decline" };
const strike = (target, card) => ({ text: `strike ${target} ${card}`, form: "strike T C", target, card });
// Whether a piece adds to a move is data, whatever its verb is called.
const follow = (card) => ({ text: `follow ${card}`, form: "follow C", card, adds: true });
const lose = (card) => ({ text: `lose ${card}`, form: "lose C", card });
const asking = (options, picks = 0) => choiceFor({ id: "1", fighter: "Al", prompt: "", picks, options });

serve({
  preview: ({ move }) => ({ text: `After ${move}.` }),
  question: ({ after }) => ({
    question: after.join() === "strike Bo 9C" ? { options: [follow("4C"), DECLINE] } : null,
  }),
});

test("a card with one target is a whole move, and stopping short is said with a decline", async () => {
  const choice = asking([strike("Bo", "9C"), strike("Bo", "4C")]);
  await choice.pickCard("9C", "9C 0");
  assert.equal(choice.preview, "After strike Bo 9C.");
  assert.deepEqual(await choice.moves(), ["strike Bo 9C", "decline"]);
});

test("a second tap waits to learn that its card adds to the first", async () => {
  const choice = asking([strike("Bo", "9C"), strike("Bo", "4C")]);
  choice.pickCard("9C", "9C 0");
  await choice.pickCard("4C", "4C 0");
  assert.deepEqual(await choice.moves(), ["strike Bo 9C", "follow 4C"]);
  assert.equal(moveLabel(choice.chosen), "Strike Bo · 9♣ + 4♣");
});

test("among several targets there is no move until one is named", async () => {
  const choice = asking([strike("Bo", "4C"), strike("Cy", "4C")]);
  await choice.pickCard("4C", "4C 0");
  assert.deepEqual(await choice.moves(), []);
  await choice.pickTarget("Cy");
  assert.deepEqual(await choice.moves(), ["strike Cy 4C"]);
});

test("a payment is made up from the lowest cards, and no more than is owed", async () => {
  const cards = ["KD", "2S", "9H", "3C"];
  const payment = asking(cards.map(lose), 3);
  payment.pickCard("KD", "KD 0");
  payment.fillFrom(cards.map((card) => ({ card, slot: `${card} 0` })));
  assert.deepEqual(await payment.moves(), ["lose KD", "lose 2S", "lose 3C"]);
});

test("a verb's own label places the card", () => {
  assert.equal(moveLabel([{ form: "block C", card: "3C" }]), "Block with 3♣");
});
