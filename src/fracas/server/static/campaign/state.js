// What this page knows of its campaign, and its calls to the server.

import { call, linkToken } from "../common/api.js";
import { attempt } from "../common/dialogs.js";
import { el } from "../common/dom.js";

/**
 * @typedef {Record<string, any>} Fields
 * @typedef {{id: string, player: string | null, sheet: Fields, version: number, status: string,
 *   tonight: string, condition: string}} Character
 * @typedef {{table: string, title: string, created: number, round: number, archived: boolean, settled: boolean,
 *   result: {outcome: string, winner: string | null} | null, account: string[], notes?: string, version?: number}} Fight
 * @typedef {{id: string, title: string, version: number, foes: {name: string, count: number}[]}} Prepared
 * @typedef {{title: string, rules: Fields, variant: string, joining: boolean, locked: boolean, rests: number,
 *   you: {role: string, player: string | null}, players: {id: string, name: string}[], characters: Character[],
 *   fights: {table: string, settled: boolean}[], latest: Fight | null, encounters: Prepared[],
 *   monsters: {id: string, sheet: Fields, version: number}[], chain: string[]}} View
 */

export const campaign = {
  id: location.pathname.split("/").filter(Boolean).at(-1),
  token: linkToken(),
  /** What does not change: the link's role, the system and its forms. */
  about: /** @type {Fields} */ ({}),
  view: /** @type {View} */ ({}),
  redraw() {},
};

export const address = (path = "") => `/api/campaigns/${campaign.id}${path}`;
export const isReferee = () => campaign.about.role === "referee";
/** @param {string} table */
export const tableLink = (table) => `/t/${table}#${campaign.token}`;

/** @param {string} method @param {string} path @param {unknown} [body] @param {Parameters<typeof call>[4]} [limits] */
export const ask = (method, path, body, limits) => call(method, address(path), campaign.token, body, limits);

let asked = 0;

export async function refresh() {
  const own = ++asked;
  const view = await ask("GET", "");
  // A slower, earlier reply must not put back what a later one has shown.
  if (own === asked || !campaign.view.you) campaign.view = view;
  campaign.redraw();
}

/** Make a change, and show the campaign as it then is. @param {Parameters<typeof ask>} request */
export async function send(...request) {
  const reply = await ask(...request);
  await refresh();
  return reply;
}

/** @param {import("../common/dom.js").Child} label @param {() => unknown} work @param {Fields} [props] */
export const button = (label, work, props) =>
  el("button.button.small", { onclick: () => attempt(work), ...props }, label);
