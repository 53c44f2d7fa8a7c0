// Stepping through a finished fight, as this viewer knew it.

import { el } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { chancesChart } from "./chances.js";
import { ask, redraw, table } from "./table.js";

const STEP_MS = 1100;

export async function startReplay() {
  const { story, frames } = await ask("GET", "/replay");
  let fighters = {};
  const views = frames.map((frame) => {
    fighters = { ...fighters, ...frame.fighters };
    return { ...frame, fighters };
  });
  const replay = { story, views, leaving: new AbortController(), chances: null, playing: null };
  table.replay = replay;
  goTo(0);
  replay.chances = await ask("GET", "/chances", undefined, replay.leaving).catch((refusal) => ({
    refused: refusal.message,
  }));
  redraw();
}

export function endReplay() {
  pause();
  table.replay.leaving.abort();
  table.replay = null;
  redraw();
}

function goTo(place) {
  const { replay } = table;
  replay.at = Math.max(0, Math.min(place, replay.views.length - 1));
  replay.view = { ...table.view, ...replay.views[replay.at] };
  replay.told = replay.story.slice(0, replay.view.lines);
  if (replay.at === replay.views.length - 1) pause();
  redraw();
}

function pause() {
  clearInterval(table.replay.playing);
  table.replay.playing = null;
  redraw();
}

function play() {
  const { replay } = table;
  goTo((replay.at + 1) % replay.views.length);
  replay.playing = setInterval(() => goTo(replay.at + 1), STEP_MS);
}

function seek(place) {
  pause();
  goTo(place);
}

export function replayControls(room) {
  const { at, views, view, playing, chances } = table.replay;
  const button = (label, name, onclick) =>
    el("button.button.round", { "aria-label": label, title: label, onclick }, icon(name));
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
