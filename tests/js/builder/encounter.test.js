import assert from "node:assert/strict";
import { test } from "node:test";
import {
  dataOf,
  draftOf,
  enlist,
  headcountOf,
} from "../../../src/fracas/server/static/builder/draft/encounter.js";

const FIGHTERS = [
  { name: "Mara", side: "crew", upp: "AC8777" },
  { name: "Thug", side: "locals", count: 2 },
];
const bar = (people) => draftOf({ system: "traveller", title: "Last call", fighter: FIGHTERS }, people);
const runners = (draft) => draft.entries.map(({ runner }) => runner);

test("a draft gives back the encounter that it was made from", () => {
  assert.deepEqual(dataOf(bar()).fighter, FIGHTERS);
  assert.equal(headcountOf(FIGHTERS), 3);
});

test("the first side is seated, unless the people are named", () => {
  assert.deepEqual(runners(bar()), ["player", "bot"]);
  assert.deepEqual(runners(bar({ runners: { "Thug 2": "player" } })), ["bot", "player"]);
});

test("an empty draft has two sides", () => {
  assert.deepEqual(
    draftOf({ system: "odnd" }).sides.map(({ name }) => name),
    ["party", "foes"],
  );
});

test("a newcomer stands after its allies, under a name of its own", () => {
  const draft = bar();
  enlist(draft, draft.sides[0], { name: "mara" });
  assert.deepEqual(
    dataOf(draft).fighter.map(({ name }) => name),
    ["Mara", "mara (2)", "Thug"],
  );
});
