import assert from "node:assert/strict";
import { test } from "node:test";
import "./page.js";

const { table } = await import("../../../src/fracas/server/static/table/state/table.js");
const { initials } = await import("../../../src/fracas/server/static/table/board/names.js");
const { tableaux } = await import("../../../src/fracas/server/static/table/board/tableau.js");

const cards = (pile) => pile.things.map(({ card }) => card);

test("initials leave out the words that fighters share", () => {
  const names = ["Mara", "Black Jack", "Orc 12", "Orc Archer 2"];
  table.view = { fighters: Object.fromEntries(names.map((name) => [name, {}])) };
  assert.deepEqual(names.map(initials), ["Ma", "BJ", "O12", "A2"]);
});

test("a combo and its answer lie in one exchange", () => {
  const story = [
    { lays: "lead", who: "Al", target: "Bo", cards: ["9C"] },
    { lays: "add", who: "Al", cards: ["4C"] },
    { lays: "answer", who: "Bo", cards: ["KC"] },
  ];
  const [only, ...more] = tableaux(story, story.length);
  assert.deepEqual([cards(only.attack), cards(only.answer), more], [["9C", "4C"], ["KC"], []]);
});

test("a card turned up takes the place of the one that lay face down", () => {
  const story = [
    { lays: "lead", who: "Al", target: "Bo", face_down: 1 },
    { lays: "add", who: "Al", cards: ["4C"] },
  ];
  assert.deepEqual(cards(tableaux(story, 1)[0].attack), [null]);
  assert.deepEqual(cards(tableaux(story, 2)[0].attack), ["4C"]);
});

test("a new round sweeps away what was shown", () => {
  const thrown = (who) => ({ lays: "show", who, cards: ["2S"] });
  const story = [thrown("Al"), thrown("Bo"), { tone: "round" }, thrown("Al")];
  assert.deepEqual(
    tableaux(story, 4).map(({ shown }) => shown.length),
    [2, 1],
  );
});
