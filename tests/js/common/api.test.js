import assert from "node:assert/strict";
import { test } from "node:test";
import { call } from "../../../src/fracas/server/static/common/api.js";

const until = (signal) =>
  new Promise((_, fail) => signal.addEventListener("abort", () => fail(signal.reason)));

test("a request that is never answered fails at its limit", async () => {
  globalThis.fetch = (_, { signal }) => until(signal);
  await assert.rejects(call("GET", "/", "", undefined, { seconds: 0.01 }), { code: "timeout" });
});

test("so does a reply that begins and never ends", async () => {
  globalThis.fetch = async (_, { signal }) => ({ ok: true, json: () => until(signal) });
  await assert.rejects(call("GET", "/", "", undefined, { seconds: 0.01 }), { code: "timeout" });
});

test("a call that its caller gives up is no refusal", async () => {
  globalThis.fetch = (_, { signal }) => until(signal);
  const leaving = new AbortController();
  const asked = call("GET", "/", "", undefined, leaving);
  leaving.abort();
  await assert.rejects(asked, { name: "AbortError" });
});

test("a refusal keeps its code and its sentence", async () => {
  globalThis.fetch = async () => Response.json({ error: "stale", detail: "Too late." }, { status: 409 });
  await assert.rejects(call("POST", "/", "", {}), { code: "stale", message: "Too late.", unanswered: false });
});
