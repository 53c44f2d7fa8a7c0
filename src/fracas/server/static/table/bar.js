// The strip above the table: its name, the round, and the menu.

import { confirmed } from "../common/dialogs.js";
import { check, el } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { capital } from "../common/words.js";
import { DOWNLOADS, actionButtons } from "./afterwards.js";
import { optIn } from "./asking.js";
import { sortByRank } from "./hand.js";
import { openDesk } from "./referee/desk.js";
import { openRulebook } from "./story.js";
import { ask, inPlay, isReferee, openSheet, redraw, shownView, table } from "./table.js";

// Any other number or word in a view is the system's own, such as the step within a round.
const NOT_THE_SCENE = ["type", "system", "since", "lines"];

function sceneWords(view) {
  return Object.entries(view)
    .filter(([key, value]) => !NOT_THE_SCENE.includes(key) && value && typeof value !== "object")
    .map(([key, value]) => capital(key.replaceAll("_", " ")) + (value === true ? "" : ` ${value}`));
}

function toggleStory() {
  document.body.classList.toggle("reading");
  redraw();
}

export function bar() {
  const {
    you,
    table: { title },
  } = table.view;
  const role = { spectator: "Watching", referee: "Referee" }[you.role];
  const reading = document.body.classList.contains("reading");
  const about = [
    table.replay && "Replay",
    ...sceneWords(shownView()),
    role,
    title !== table.system.title && table.system.title,
  ];
  const button = (label, name, onclick, props) =>
    el(
      "button.button.quiet",
      { key: label, "aria-label": label, onclick, ...props },
      icon(name),
      el("span", label),
    );
  return [
    el("span.crest", { "aria-hidden": true }, `${table.system.look.emblem}\ufe0e`),
    el("div.titles", el("h1", title), el("p", about.filter(Boolean).join(" · "))),
    button("Story", "story", toggleStory, { class: "story-toggle", "aria-expanded": reading }),
    isReferee() && button("Referee", "crown", () => openDesk()),
    button("Menu", "menu", openMenu),
  ];
}

function openMenu() {
  openSheet("Menu", (dialog) => {
    const {
      you,
      fighters,
      table: { description },
    } = table.view;
    const standing = you.fighters.filter(
      (name) => inPlay() && fighters[name].status === "standing",
    );
    const yieldFor = async (name) => {
      const sentence = `${name} surrenders and takes no more part in this fight.`;
      if (!(await confirmed("Yield?", sentence, "Yield", { danger: true }))) return;
      await ask("POST", "/yield", { fighter: name });
      dialog.close();
    };
    const actions = [
      { label: "The rules", icon: "story", work: openRulebook },
      {
        label: "Full screen",
        icon: "screen",
        offered: () => document.fullscreenEnabled === true,
        work: () => (dialog.close(), document.documentElement.requestFullscreen()),
      },
      ...DOWNLOADS,
      ...standing.map((name) => ({
        label: standing.length > 1 ? `Yield ${name}` : "Yield",
        icon: "flag",
        work: () => yieldFor(name),
      })),
    ];
    const home =
      you.role !== "spectator" && el("a.button", { href: "/" }, icon("home"), "First page");
    return [
      description && el("p", description),
      el("div.row", actionButtons(actions), home),
      you.fighters.length > 0 && [
        optIn(),
        check("Sort my hand by rank, not suit", sortByRank.on, sortByRank.set),
      ],
    ];
  });
}
