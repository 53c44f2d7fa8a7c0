import { svg } from "./dom.js";

const STROKES = {
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  story: "M12 6c-2-1.5-5-2-8-1.5V18c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V4.5C17 4 14 4.5 12 6v13",
  crown: "M5 18L3 7l5.5 4L12 5l3.5 6L21 7l-2 11z",
  invite: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v2M14 20h2M19 19h1v1h-1z",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 5.7 0 0 1 12 0C18 12 15 13 15 15z",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h4",
  speak: "M4 5h16v11H10l-4 4v-4H4z",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  again: "M20 12a8 8 0 1 1-2.6-5.9M18 2v4.5h-4.5",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
  flag: "M6 21V4c4-2 7 3 12 1v9c-5 2-8-3-12-1",
  bot: "M5 9h14v10H5zM12 9V5M9.5 13v2M14.5 13v2M2 13v2M22 13v2",
  offline: "M3 3l18 18M2 9a15 15 0 0 1 3.5-2.4M10 5.2A15 15 0 0 1 22 9M6 13a9 9 0 0 1 4-2M12 18v.1",
  waiting: "M7 3h10M7 21h10M8 3c0 7 8 11 8 18M16 3c0 7-8 11-8 18",
  aim: "M12 5a7 7 0 1 0 .01 0M12 2v6M12 16v6M2 12h6M16 12h6",
  tick: "M5 13l4 4L19 7",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  home: "M4 11l8-7 8 7M6 10v10h12V10",
  screen: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  plus: "M12 5v14M5 12h14",
};

/** @typedef {keyof typeof STROKES} IconName */

/**
 * A drawing that says nothing to a screen reader, so put words beside it.
 * @param {IconName} name
 */
export function icon(name) {
  const frame = { viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg.icon", frame, svg("path", { d: STROKES[name] }));
}
