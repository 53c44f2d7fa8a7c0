// What this page knows of its table, and its calls to the server.

import { call, download, linkToken, openPages } from "../../common/api.js";
import { openDialog } from "../../common/dialogs.js";
import { kept } from "../../common/kept.js";

/** @import { Dialog } from "../../common/dialogs.js" */
/** @import { Child } from "../../common/dom.js" */
/** @import { Replay } from "../afterwards/replay.js" */
/** @import { Line, System, View } from "./types.js" */

const SIDE_COLOURS = 4;

export const table = {
  id: location.pathname.split("/").filter(Boolean).at(-1),
  token: linkToken(),
  // Nothing is drawn until both have come.
  system: /** @type {System} */ (/** @type {unknown} */ (null)),
  view: /** @type {View} */ (/** @type {unknown} */ (null)),
  story: /** @type {Line[]} */ ([]),
  connected: false,
  // Whether a referee has asked to see the players' hands.
  peek: false,
  // Why this link no longer opens the table.
  closed: /** @type {string | null} */ (null),
  // While stepping through a finished fight: see replay.js.
  replay: /** @type {Replay | null} */ (null),
};

/** @type {Set<() => void>} */
const drawings = new Set();
let due = false;

/** @param {() => void} draw */
export const onRedraw = (draw) => drawings.add(draw);

/** Bring the page up to date, once, however often it is asked in one go. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    for (const draw of drawings) draw();
  });
}

/**
 * A dialog that keeps up with the table.
 * @param {string} title
 * @param {(dialog: Dialog) => Child} content
 * @param {{wide?: boolean}} [options]
 */
export function openSheet(title, content, options) {
  const dialog = openDialog(title, content, options);
  drawings.add(dialog.redraw);
  dialog.closed.then(() => drawings.delete(dialog.redraw));
  return dialog;
}

// Views come by the socket, in order. Replies leave out the log, and hands not asked for.
/** @param {string} path */
const address = (path) =>
  `/api/tables/${table.id}${path}${path.includes("?") ? "&" : "?"}log=false&brief=true&peek=${table.peek}`;

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @param {import("../../common/api.js").Limits} [options]
 */
export const ask = (method, path, body, options) => call(method, address(path), table.token, body, options);

/** @param {string} path @param {string} name */
export const fetchFile = (path, name) => download(address(path), table.token, name);

export const print = () => openPages(address("/print"), table.token);

export const isReferee = () => table.view.you.role === "referee";
export const inPlay = () => !table.view.result && !table.view.table.archived;

/** The fight as it is on show: now, or at the replay's moment. */
export const shownView = () => table.replay?.view ?? table.view;
export const shownStory = () => table.replay?.told ?? table.story;

/** @param {View} view */
export const sidesOf = (view) => [...new Set(Object.values(view.fighters).map((f) => f.side))];

/** @param {string} side */
export const sideClass = (side) => `side-${sidesOf(table.view).indexOf(side) % SIDE_COLOURS}`;

/** The side that sits at this viewer's edge of the table. */
export function nearSide() {
  const { you, fighters } = table.view;
  const first =
    you.role === "seat" ? you.fighters[0] : (table.view.table.seats[0]?.fighters[0] ?? you.fighters[0]);
  return (fighters[first] ?? Object.values(fighters)[0]).side;
}

/** @param {string} name */
export const seatOf = (name) => table.view.table.seats.find((seat) => seat.fighters.includes(name));

/**
 * Whether the person who moves for a fighter is away from the table.
 * @param {string} name
 */
export function isOffline(name) {
  const { runners, referee_online: refereeOnline } = table.view.table;
  if (runners[name] === "referee") return !refereeOnline;
  return runners[name] === "player" && !seatOf(name)?.online;
}

/**
 * A yes or no that this browser remembers.
 * @param {string} name
 */
export function preference(name) {
  const stored = kept("localStorage", name);
  const choice = {
    on: stored.get() === true,
    /** @param {boolean} on */
    set(on) {
      choice.on = on;
      stored.set(on);
      redraw();
    },
  };
  return choice;
}
