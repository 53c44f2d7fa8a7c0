// The socket that keeps the table current, through restarts, lost signal and a phone's sleep.

import { ask, redraw, table } from "./table.js";

/** @import { View } from "./types.js" */

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3000;
const PING_EVERY_MS = 20_000;
const PONG_WITHIN_MS = 5000;
/** @type {Record<string, string>} */
const CLOSED = {
  bad_token: "This link does not open the table. Ask the referee for a new one.",
  not_found: "This table is not here. It may have been deleted.",
};

/** @type {WebSocket | null} */
let socket = null;
let retry = FIRST_RETRY_MS;
let [retrying, silence] = [0, 0];
/** @type {(view: View, before: View | null) => void} */
let onPush;

/** @param {typeof onPush} pushed */
export function stayLive(pushed) {
  onPush = pushed;
  connect();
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
    const peek = Boolean(table.view?.you.peek);
    line.send(JSON.stringify({ token: table.token, peek, story: true }));
  };
  line.onmessage = (event) => hear(JSON.parse(event.data));
  line.onclose = hangUp;
  expectAnswer();
  if (!table.system) {
    // A failure here is the socket's too, which says why or tries again.
    table.system = await ask("GET", "/system").catch(() => table.system);
    if (table.system) redraw();
    else if (table.connected) hangUp();
  }
}

/** @param {View & {type: "view"} | {type: "error" | "pong", error: string, detail: string}} message */
function hear(message) {
  clearTimeout(silence);
  if (message.type === "view") {
    const before = table.connected ? table.view : null;
    table.story = [...table.story.slice(0, message.since), ...message.story];
    table.view = message;
    table.connected = true;
    retry = FIRST_RETRY_MS;
    onPush(message, before);
  } else if (message.type === "error") {
    table.closed = CLOSED[message.error] ?? (message.error === "damaged" ? message.detail : null);
  }
  redraw();
}

function hangUp() {
  clearTimeout(silence);
  if (!socket) return;
  socket.onclose = socket.onmessage = null;
  socket.close();
  socket = null;
  table.connected = false;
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
export const peek = (on) => say({ type: "peek", peek: on });
