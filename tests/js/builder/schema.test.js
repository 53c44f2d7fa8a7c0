import assert from "node:assert/strict";
import { test } from "node:test";
import {
  blank,
  fits,
  inWords,
  kindOf,
  resolved,
  statLabel,
  typed,
} from "../../../src/fracas/server/static/builder/forms/schema.js";

const { properties } = resolved({
  $defs: {
    Attack: { type: "object", properties: { uses: { type: "integer", minimum: 2 } }, required: ["uses"] },
  },
  properties: {
    hp: { anyOf: [{ type: "integer", maximum: 99 }, { type: "null" }] },
    attacks: { type: "array", items: { $ref: "#/$defs/Attack" } },
    skills: { type: "object", additionalProperties: { type: "integer" } },
    name: { type: "string" },
  },
});

test("each field gets the control for its kind", () => {
  assert.deepEqual(Object.values(properties).map(kindOf), ["number", "list", "table", "text"]);
  assert.deepEqual([properties.hp.optional, properties.hp.most], [true, 99]);
});

test("only a whole number, in a field that takes one, becomes a number", () => {
  assert.deepEqual(
    ["7", "07", "7x", "Infinity"].map((text) => typed(properties.hp, text)),
    [7, "07", "7x", "Infinity"],
  );
  assert.equal(typed(properties.name, "7"), "7");
});

test("a new row starts with what it must have", () => {
  assert.deepEqual(blank(properties.attacks.items), { uses: 2 });
});

test("a value of the wrong shape fits no control", () => {
  assert.deepEqual([fits("list", {}), fits("text", []), fits("table", {})], [false, false, true]);
});

test("fields and values are put in words", () => {
  assert.deepEqual(["hp", "max_hp"].map(statLabel), ["HP", "Max HP"]);
  assert.equal(inWords({ martial_arts: 2, armed: false }), "martial arts 2, armed no");
});
