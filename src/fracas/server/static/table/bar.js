// The strip above the table: its name, the round, and the menu.

import { confirmed } from "../common/dialogs.js";
import { check, el, field, select } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { capital } from "../common/words.js";
import { actionButtons, DOWNLOADS } from "./afterwards/afterwards.js";
import { wayBack } from "./afterwards/campaign.js";
import { optIn } from "./dock/asking.js";
import { sortByRank } from "./dock/hand.js";
import { openDesk } from "./referee/desk.js";
import { form } from "./referee/form.js";
import { ask, inPlay, isReferee, openSheet, print, redraw, shownView, table } from "./state/table.js";
import { openRulebook } from "./story/rules.js";

/** @import { IconName } from "../common/icons.js" */
/** @import { Action } from "./afterwards/afterwards.js" */
/** @import { View } from "./state/types.js" */

// Any other number or word in a view is the system's own, such as the step within a round.
const NOT_THE_SCENE = ["type", "system", "since", "lines"];

/** @param {View} view */
function sceneWords(view) {
  return Object.entries(/** @type {object} */ (view))
    .filter(([key, value]) => !NOT_THE_SCENE.includes(key) && value && typeof value !== "object")
    .map(([key, value]) => capital(key.replaceAll("_", " ")) + (value === true ? "" : ` ${value}`));
}

function toggleStory() {
  document.body.classList.toggle("reading");
  redraw();
}

export function bar() {
  const { you } = table.view;
  const { title } = table.view.table;
  const role = { spectator: "Watching", referee: "Referee" }[you.role];
  const reading = document.body.classList.contains("reading");
  const about = [
    table.replay && "Replay",
    ...sceneWords(shownView()),
    role,
    table.system.variant || (table.system.differences.length > 0 && "House rules"),
    title !== table.system.title && table.system.title,
  ];
  /** @param {string} label @param {IconName} name @param {() => void} onclick @param {object} [props] */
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
    you.fighters.length > 0 && !isReferee() && !table.view.lesson && button("Speak", "speak", openSpeech),
    isReferee() && button("Referee", "crown", () => openDesk()),
    button("Menu", "menu", openMenu),
  ];
}

function openSpeech() {
  openSheet("Say something", (dialog) => {
    const { fighters } = table.view.you;
    /** @param {Record<string, string>} typed */
    const say = ({ fighter = fighters[0], text }) =>
      ask("POST", "/say", { fighter, text }).then(dialog.close);
    const words = el("input", {
      name: "text",
      required: true,
      autofocus: true,
      autocomplete: "off",
      maxlength: 1000,
    });
    return form(
      dialog,
      say,
      "Say it",
      fighters.length > 1 && field("Who", select({ name: "fighter" }, fighters)),
      el("div.field.long", field("A stunt, a taunt or last words", words)),
    );
  });
}

function openMenu() {
  openSheet("Menu", (dialog) => {
    const { you, fighters } = table.view;
    const { description } = table.view.table;
    const standing = you.fighters.filter(
      (name) => inPlay() && !table.view.lesson && fighters[name].status === "standing",
    );
    /** @param {string} name */
    const yieldFor = async (name) => {
      const sentence = `${name} surrenders and takes no more part in this fight.`;
      if (!(await confirmed("Yield?", sentence, "Yield", { danger: true }))) return;
      await ask("POST", "/yield", { fighter: name });
      dialog.close();
    };
    /** @type {Action[]} */
    const actions = [
      { label: "The rules", icon: "story", work: openRulebook },
      {
        label: "Full screen",
        icon: "screen",
        offered: () => document.fullscreenEnabled === true,
        work: () => document.documentElement.requestFullscreen().then(dialog.close),
      },
      { label: "Speak", icon: "speak", offered: () => isReferee() && you.fighters.length, work: openSpeech },
      { label: "Print", icon: "print", work: print },
      ...DOWNLOADS,
      ...standing.map((name) => ({
        label: standing.length > 1 ? `Yield ${name}` : "Yield",
        icon: /** @type {const} */ ("flag"),
        work: () => yieldFor(name),
      })),
    ];
    const home = (you.role !== "spectator" || table.view.table.campaign) && wayBack();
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
