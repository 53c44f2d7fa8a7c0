// Stepping through a finished fight, as this viewer knew it.

import { el } from "../../common/dom.js";
import { icon } from "../../common/icons.js";
import { ask, redraw, table } from "../state/table.js";
import { chancesChart } from "./chances.js";

/** @import { IconName } from "../../common/icons.js" */
/** @import { Chances } from "./chances.js" */
/** @import { Line, Room, View } from "../state/types.js" */

/**
 * @typedef {{story: Line[], views: (View & {lines: number})[], leaving: AbortController, at: number,
 *   view: View, told: Line[], chances: Chances | null, playing: number}} Replay
 */

const STEP_MS = 1100;

const replaying = () => /** @type {Replay} */ (table.replay);

export async function startReplay() {
  const { story, frames } = await ask("GET", "/replay", undefined, { seconds: 120 });
  /** @type {View["fighters"]} */
  let fighters = {};
  const views = frames.map((/** @type {View & {gone?: string[]}} */ frame) => {
    fighters = { ...fighters, ...frame.fighters };
    for (const name of frame.gone ?? []) delete fighters[name];
    return { ...frame, fighters };
  });
  const leaving = new AbortController();
  /** @type {Replay} */
  const replay = { story, views, leaving, at: 0, view: table.view, told: [], chances: null, playing: 0 };
  table.replay = replay;
  goTo(0);
  replay.chances = await ask("GET", "/chances", undefined, { signal: leaving.signal, seconds: 120 }).catch(
    (refusal) => ({
      refused: refusal.message,
    }),
  );
  redraw();
}

export function endReplay() {
  pause();
  replaying().leaving.abort();
  table.replay = null;
  redraw();
}

/** @param {number} place */
function goTo(place) {
  const replay = replaying();
  replay.at = Math.max(0, Math.min(place, replay.views.length - 1));
  replay.view = { ...table.view, ...replay.views[replay.at] };
  replay.told = replay.story.slice(0, replay.views[replay.at].lines);
  if (replay.at === replay.views.length - 1) pause();
  redraw();
}

function pause() {
  clearInterval(replaying().playing);
  replaying().playing = 0;
  redraw();
}

function play() {
  const replay = replaying();
  goTo((replay.at + 1) % replay.views.length);
  replay.playing = setInterval(() => goTo(replay.at + 1), STEP_MS);
}

/** @param {number} place */
function seek(place) {
  pause();
  goTo(place);
}

/** @param {Room} room */
export function replayControls(room) {
  const { at, views, view, playing, chances } = replaying();
  /** @param {string} label @param {IconName} name @param {() => void} onclick */
  const button = (label, name, onclick) =>
    el(
      "button.button.round",
      { "aria-label": label, "data-repeats": name !== "play" && name !== "pause", title: label, onclick },
      icon(name),
    );
  /** @param {number} lines */
  const placeOf = (lines) => {
    const place = views.findIndex((frame) => frame.lines >= lines);
    return place < 0 ? views.length - 1 : place;
  };
  return [
    chancesChart(chances, { at, last: views.length - 1, placeOf, seek, room }),
    el("input.scrubber", {
      key: "scrubber",
      type: "range",
      max: views.length - 1,
      value: at,
      "aria-label": "Moment of the fight",
      "aria-valuetext": `Step ${at + 1} of ${views.length}, round ${view.round}`,
      oninput: ({ target }) => seek(target.valueAsNumber),
    }),
    el(
      "div.buttons",
      button("Step back", "back", () => seek(at - 1)),
      playing ? button("Pause", "pause", pause) : button("Play", "play", play),
      button("Step on", "forward", () => seek(at + 1)),
      el("button.button", { onclick: endReplay }, "Leave the replay"),
    ),
  ];
}
