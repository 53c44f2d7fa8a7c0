// The pages work on Safari 15.4. tsconfig.json holds the scripts to its JavaScript; this holds the rest.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const STATIC = new URL("../../../src/fracas/server/static/", import.meta.url);

const TOO_NEW = {
  ".css": {
    "color-mix or light-dark: use a shade from look.js": /color-mix\(|light-dark\(|\w\(from /,
    "a container query or unit": /@container|container-type|\dcq(w|h|i|b|min|max)\b/,
    "a range in a media query: use min- or max-": /@media[^{]*[<>]/,
    "overflow: clip": /overflow(-[xy])?:[^;]*clip/,
    "safe alignment: use auto margins": /: safe /,
    nesting: /^\s*&/,
    "subgrid or a line-height unit": /subgrid|\dr?lh\b/,
    "a newer at-rule or selector": /@(scope|property|starting-style)|:(popover-open|user-(in)?valid)/,
  },
  ".js": {
    "color-mix: use a shade from look.js": /color-mix\(/,
    "a lookbehind": /\(\?<[=!]/,
    "a static block": /\bstatic \{/,
    "a newer method": /AbortSignal\.(timeout|any)|\.(requestSubmit|showPicker|checkVisibility|showPopover)\(/,
    "a newer interface": /adoptedStyleSheets|CompressionStream|OffscreenCanvas|URL\.(canParse|parse)/,
  },
};

const faultsIn = (ending, line) =>
  Object.keys(TOO_NEW[ending]).filter((why) => TOO_NEW[ending][why].test(line));

test("the check knows what is too new from what is not", () => {
  assert.equal(faultsIn(".css", "a { color: color-mix(in srgb, red, blue); }").length, 1);
  assert.equal(faultsIn(".css", "a { align-content: safe center; }").length, 1);
  assert.deepEqual(faultsIn(".css", "a { top: env(safe-area-inset-top); }"), []);
});

test("nothing in the pages is too new for Safari 15.4", () => {
  const found = readdirSync(STATIC, { recursive: true }).flatMap((name) => {
    const ending = Object.keys(TOO_NEW).find((one) => name.endsWith(one));
    const lines = ending ? readFileSync(new URL(name, STATIC), "utf8").split("\n") : [];
    return lines.flatMap((line, at) => faultsIn(ending, line).map((why) => `${name}:${at + 1} has ${why}`));
  });
  assert.deepEqual(found, []);
});
