// What the host's pages share: the key, what is installed, and opening a table.

/** @import { Example, System } from "./types.js" */
import { call, linkToken } from "../common/api.js";
import { patch } from "../common/dom.js";
import { kept } from "../common/kept.js";
import { USUAL_PACE } from "../common/paces.js";
import { signIn } from "./sign-in.js";

/** @type {{key: string, campaign: string | null, systems: System[], examples: Example[]}} */
export const host = {
  key: "",
  // With one named in the address, the key is its referee's link.
  campaign: new URLSearchParams(location.search).get("campaign"),
  systems: [],
  examples: [],
};

/** @param {string} method @param {string} path @param {unknown} [body] @param {Parameters<typeof call>[4]} [options] */
export const ask = (method, path, body, options) => call(method, path, host.key, body, options);
/** @param {string} id */
export const systemCalled = (id) => host.systems.find((system) => system.id === id);
/** @param {{id: string}} system */
export const examplesOf = ({ id }) => host.examples.filter(({ system }) => system === id);
/** @param {string} id @param {string} token */
export const tableLink = (id, token) => `/t/${id}#${token}`;
// The variation selector keeps a phone from drawing it as an emoji.
/** @param {{look: {emblem: string}} | undefined} system */
export const emblemOf = (system) => `${system?.look.emblem ?? "?"}\ufe0e`;

const keptKey = kept("localStorage", "host-key");

/** @param {string} key */
async function unlock(key) {
  if (!/^[ -~]+$/.test(key ?? "")) return false;
  try {
    const lists = ["/api/systems", "/api/examples"].map((path) => call("GET", path, key));
    if (!host.campaign) lists.push(call("GET", "/api/network", key));
    [host.systems, host.examples] = await Promise.all(lists);
  } catch (error) {
    if (/** @type {{code?: string}} */ (error).code === "bad_token") return false;
    throw error;
  }
  host.key = key;
  if (host.campaign) return true;
  // Once it is kept, the key leaves the address bar, where a shared screen would show it.
  if (keptKey.set(key)) history.replaceState(null, "", location.pathname + location.search);
  else for (const link of document.querySelectorAll(".masthead a")) Object.assign(link, { hash: key });
  return true;
}

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/**
 * Run `begin` for whoever has the host key. Anyone else is told how to get in.
 * @param {(page: HTMLElement) => unknown} begin
 */
export async function enter(begin) {
  const page = /** @type {HTMLElement} */ (document.getElementById("page"));
  /** @type {(...keys: string[]) => Promise<unknown>} */
  const tryKeys = async (...keys) => {
    try {
      for (const key of keys) if (await unlock(key)) return await begin(page);
      patch(page, signIn({ refused: Boolean(keys[0]), tryKey }));
    } catch (error) {
      patch(page, signIn({ trouble: /** @type {Error} */ (error).message }));
    }
  };
  /** @param {string} key */
  const tryKey = (key) => tryKeys(key, decoded(key));
  addEventListener("hashchange", () => linkToken() && location.reload());
  await tryKeys(decoded(linkToken()), keptKey.get());
}

/**
 * Open a table and go to it: in the seat of `as`, or else as its referee.
 * @param {object} opening @param {{as?: string, refereed?: string[], opened?: () => void}} [how]
 */
export async function openTable(opening, { as, refereed = [], opened } = {}) {
  const runners = Object.fromEntries(refereed.map((name) => [name, "referee"]));
  const { id, seats, referee } = await ask("POST", "/api/tables", { pace: USUAL_PACE, runners, ...opening });
  opened?.();
  location.assign(tableLink(id, as === undefined ? referee : seats[as]));
}

/**
 * Wrap a press, so that pressing again while it works does nothing.
 * @template {unknown[]} A
 * @param {(...given: A) => unknown} work @returns {(...given: A) => Promise<void>}
 */
export function once(work) {
  let working = false;
  return async (...given) => {
    if (working) return;
    working = true;
    try {
      await work(...given);
    } finally {
      working = false;
    }
  };
}
