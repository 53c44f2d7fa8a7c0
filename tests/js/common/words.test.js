import assert from "node:assert/strict";
import { test } from "node:test";
import { byRank, bySuit, spoken, written } from "../../../src/fracas/server/static/common/cards.js";
import { fileName } from "../../../src/fracas/server/static/common/files.js";
import { listed, percent, percents } from "../../../src/fracas/server/static/common/words.js";

test("only what is certain is called 0% or 100%", () => {
  assert.deepEqual([0, 0.001, 0.5, 0.999, 1].map(percent), ["0%", "<1%", "50%", ">99%", "100%"]);
});

test("a long list of names is cut short", () => {
  assert.equal(listed(["Al", "Bo", "Cy"]), "Al, Bo and Cy");
  assert.equal(listed(["Al", "Bo", "Cy", "Di"], 3), "Al, Bo and 2 more");
});

test("a Joker is named with the card that it stands for", () => {
  assert.equal(spoken("JK=AS"), "Joker as Ace of Spades");
  assert.equal(written("JK=10H"), "Joker as 10♥");
});

test("a hand sorts by rank or by suit, with the Joker last", () => {
  assert.deepEqual(["JK", "AS", "10H", "2D"].sort(byRank), ["2D", "10H", "AS", "JK"]);
  assert.deepEqual(["JK", "AS", "10H", "2D"].sort(bySuit), ["AS", "10H", "2D", "JK"]);
});

test("a title in any script makes a file's name", () => {
  assert.equal(fileName("Иван's bar / brawl!", ".toml"), "иван-s-bar-brawl.toml");
});

test("chances that make a whole are shown as a hundred", () => {
  assert.deepEqual(
    percents([0.735, 0.265])
      .map(Number.parseFloat)
      .reduce((a, b) => a + b),
    100,
  );
  assert.deepEqual(percents([0.999, 0.001]), [">99%", "<1%"]);
});
