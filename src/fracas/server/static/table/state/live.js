// The socket that keeps the table current, through restarts, lost signal and a phone's sleep.
// Whenever it is down, or where it never opens, the page asks for the view instead.

import { ask, redraw, table } from "./table.js";

/** @import { View } from "./types.js" */

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3000;
const PING_EVERY_MS = 20_000;
const PONG_WITHIN_MS = 5000;
const POLL_EVERY_MS = 1500;
/** @type {Record<string, string>} */
const CLOSED = {
  bad_token: "This link does not open the table. Ask the referee for a new one.",
  not_found: "This table is not here. It may have been deleted.",
};

/** @type {WebSocket | null} */
let socket = null;
let retry = FIRST_RETRY_MS;
let [retrying, silence] = [0, 0];
// Whether the socket is bringing views, and whether a view has been asked for without it.
let [pushing, polling] = [false, false];
let lastPolled = "";
/** @type {(view: View, before: View | null, last: View | null) => void} `before` is null after a break. */
let onPush;

/** @param {typeof onPush} pushed */
export function stayLive(pushed) {
  onPush = pushed;
  connect();
  setInterval(poll, POLL_EVERY_MS);
  setInterval(checkLine, PING_EVERY_MS);
  document.addEventListener("visibilitychange", () => document.hidden || checkLine());
  addEventListener("online", checkLine);
}

async function connect() {
  clearTimeout(retrying);
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  const line = new WebSocket(`${scheme}://${location.host}/api/tables/${table.id}/live`);
  socket = line;
  line.onopen = () => {
    line.send(JSON.stringify({ token: table.token, peek: table.peek, story: true, brief: true }));
  };
  line.onmessage = (event) => hear(JSON.parse(event.data));
  line.onclose = hangUp;
  expectAnswer();
  await fetchSystem();
}

async function fetchSystem() {
  // A failure here is the view's too, which says why. It is tried again with each poll.
  table.system ??= await ask("GET", "/system").catch(() => table.system);
  redraw();
}

/** @param {View & {type: "view"} | {type: "error" | "pong", error: string, detail: string}} message */
function hear(message) {
  clearTimeout(silence);
  if (message.type === "view") {
    [pushing, retry, lastPolled] = [true, FIRST_RETRY_MS, ""];
    show(message);
  } else if (message.type === "error") refused(message.error, message.detail);
}

/** @param {View} view */
function show(view) {
  const [last, unbroken] = [table.view, table.connected];
  table.story = [...table.story.slice(0, view.since), ...view.story];
  table.view = view;
  table.connected = true;
  onPush(view, unbroken ? last : null, last);
  redraw();
}

/** @param {string} code @param {string} detail */
function refused(code, detail) {
  table.closed = CLOSED[code] ?? (code === "damaged" ? detail : null);
  redraw();
}

async function poll() {
  if (!table.system && !table.closed) fetchSystem();
  if (pushing || polling || table.closed) return;
  polling = true;
  try {
    /** @type {View} */
    const view = await ask("GET", "?story=true", undefined, { seconds: 6 });
    const text = JSON.stringify(view);
    if (pushing || (text === lastPolled && table.connected)) return;
    lastPolled = text;
    const differs = view.story.findIndex((line, place) => line.text !== table.story[place]?.text);
    const since = differs < 0 ? view.story.length : differs;
    show({ ...view, since, story: view.story.slice(since) });
  } catch (error) {
    const { code, message } = /** @type {import("../../common/api.js").Refusal} */ (error);
    table.connected &&= pushing;
    refused(code, message);
  } finally {
    polling = false;
  }
}

function hangUp() {
  clearTimeout(silence);
  if (!socket) return;
  socket.onclose = socket.onmessage = null;
  socket.close();
  socket = null;
  table.connected &&= !pushing;
  pushing = false;
  redraw();
  if (table.closed) return;
  retrying = setTimeout(connect, retry);
  retry = Math.min(retry * 2, LAST_RETRY_MS);
}

function expectAnswer() {
  clearTimeout(silence);
  // A slow server must get longer each time, or it would never be heard.
  silence = setTimeout(hangUp, PONG_WITHIN_MS + retry * 4);
}

/** A socket can look open long after it has died, so ask it. */
export function checkLine() {
  if (table.closed) return;
  poll();
  if (!socket) connect();
  else if (say({ type: "ping" })) expectAnswer();
}

/** @param {object} message */
function say(message) {
  const open = socket?.readyState === WebSocket.OPEN;
  if (open) socket?.send(JSON.stringify(message));
  return open;
}

/** @param {boolean} on */
export function peek(on) {
  table.peek = on;
  if (!say({ type: "peek", peek: on })) poll();
}
