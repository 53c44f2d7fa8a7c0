// The page that people play on. Every change of the table or of a choice redraws it from `table`.

import { cardPicture } from "../common/cards.js";
import { attempt } from "../common/dialogs.js";
import { byId, el, patch } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { wearLook } from "../common/look.js";
import { notePlace } from "../common/places.js";
import { listed } from "../common/words.js";
import { movedOn, moveOn } from "./afterwards/afterwards.js";
import { followCampaign, wayBack } from "./afterwards/campaign.js";
import { endReplay } from "./afterwards/replay.js";
import { bar } from "./bar.js";
import { board } from "./board/board.js";
import { noteChanges } from "./board/fighters.js";
import { fitMiddle, noteLines } from "./board/middle.js";
import { awaited, dock } from "./dock/dock.js";
import { coach } from "./dock/lesson.js";
import { currentChoice, noteQuestions, owed } from "./moves/turn.js";
import { stayLive } from "./state/live.js";
import { onRedraw, redraw, table } from "./state/table.js";
import { cry, drawStory } from "./story/story.js";

/** @import { View } from "./state/types.js" */

const stage = byId("stage");

function draw() {
  if (table.closed) return drawClosed();
  if (!table.view || !table.system) return;
  const playing = stage.contains(document.activeElement);
  const abreast = getComputedStyle(stage).flexDirection === "row";
  const zoom = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  const room = { width: stage.clientWidth / (abreast ? 2 : 1), height: stage.clientHeight, zoom };
  wearLook(document.documentElement, table.system.look);
  document.title = `${owed().length ? "Your move · " : ""}${table.view.table.title} · Fracas`;
  patch(byId("bar"), bar());
  patch(
    stage,
    !table.connected && el("p.lost", { role: "status" }, icon("offline"), "Reconnecting…"),
    movedOn(),
    coach(),
    board(room),
    dock(room),
  );
  fitMiddle();
  drawStory();
  // The button that was pressed may be gone. A keyboard carries on from the question.
  if (playing && document.activeElement === document.body) {
    /** @type {HTMLElement | null} */ (stage.querySelector(".dock .words, .dock button"))?.focus({
      preventScroll: true,
    });
  }
}

function drawClosed() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.body.classList.add("shut");
  notePlace();
  patch(byId("bar"), el("h1", "Fracas"));
  const home = wayBack();
  patch(stage, el("div.closed", cardPicture("JK"), el("p", { role: "alert" }, table.closed), home));
}

let lastCried = "";

/** @param {View} view @param {View | null} before */
function announce(view, before) {
  const lines = before && view.since ? view.story.filter(({ tone }) => tone !== "quiet") : [];
  const [question] = owed();
  const people = view.waiting.some((name) => view.table.runners[name] !== "bot");
  const now = question?.prompt ? `${question.fighter}: ${question.prompt}` : people ? awaited(view) : "";
  const news = question?.id ?? now;
  cry([...lines.map(({ text }) => text), ...(now && news !== lastCried ? [now] : [])]);
  lastCried = news;
}

onRedraw(draw);
addEventListener("resize", redraw);
addEventListener("hashchange", () => location.reload());
stage.addEventListener("keydown", ({ key }) => key === "Escape" && currentChoice()?.clear());
stayLive((view, before, last) => {
  if (table.replay && !view.result && !view.table.archived) endReplay();
  // Nobody is sitting at a shared screen to press anything.
  const followed = last && view.table.rematch && last.table.rematch !== view.table.rematch;
  if (followed && view.you.role === "spectator" && !table.replay) attempt(moveOn);
  if (!last && view.table.campaign) followCampaign(view.table.campaign);
  else if (!last && view.you.role === "seat" && !view.lesson) {
    notePlace({ title: view.table.title, as: listed(view.you.fighters, 3) });
  }
  noteQuestions(view, before);
  noteChanges(view, before);
  noteLines(view, before);
  announce(view, before);
});
