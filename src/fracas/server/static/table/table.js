// What this page knows of its table, and its calls to the server.

import { call, download, linkToken } from "../common/api.js";
import { openDialog } from "../common/dialogs.js";
import { kept } from "../common/kept.js";

export const table = {
  id: location.pathname.split("/").filter(Boolean).at(-1),
  token: linkToken(),
  system: null,
  view: null,
  story: [],
  connected: false,
  // Why this link no longer opens the table.
  closed: null,
  // While stepping through a finished fight: see replay.js.
  replay: null,
};

const drawings = new Set();
let due = false;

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

/** A dialog that keeps up with the table. */
export function openSheet(title, content, options) {
  const dialog = openDialog(title, content, options);
  drawings.add(dialog.redraw);
  dialog.closed.then(() => drawings.delete(dialog.redraw));
  return dialog;
}

// Views come by the socket, in order. Replies leave out the log, and hands not asked for.
const address = (path) =>
  `/api/tables/${table.id}${path}?log=false&peek=${Boolean(table.view?.you.peek)}`;

export const ask = (method, path, body, options) =>
  call(method, address(path), table.token, body, options);

export const fetchFile = (path, name) => download(address(path), table.token, name);

export const isReferee = () => table.view.you.role === "referee";
export const inPlay = () => !table.view.result && !table.view.table.archived;

/** The fight as it is on show: now, or at the replay's moment. */
export const shownView = () => table.replay?.view ?? table.view;
export const shownStory = () => table.replay?.told ?? table.story;

export const sidesOf = (view) => [...new Set(Object.values(view.fighters).map((f) => f.side))];

/** The side that sits at this viewer's edge of the table. */
export function nearSide() {
  const {
    you,
    fighters,
    table: { seats },
  } = table.view;
  const first = you.role === "seat" ? you.fighters[0] : (seats[0]?.fighters[0] ?? you.fighters[0]);
  return (fighters[first] ?? Object.values(fighters)[0]).side;
}

export const seatOf = (name) => table.view.table.seats.find((seat) => seat.fighters.includes(name));

/** Whether the person who moves for a fighter is away from the table. */
export function isOffline(name) {
  const { runners, referee_online: refereeOnline } = table.view.table;
  if (runners[name] === "referee") return !refereeOnline;
  return runners[name] === "player" && !seatOf(name)?.online;
}

/** A yes or no that this browser remembers. */
export function preference(name) {
  const stored = kept("localStorage", name);
  const choice = {
    on: stored.get() === true,
    set(on) {
      choice.on = on;
      stored.set(on);
      redraw();
    },
  };
  return choice;
}
