// A panel for each fighter, gathered by side. The more there are, the less each says.

import { bySuit, cardPicture, withCards, written } from "../../common/cards.js";
import { el } from "../../common/dom.js";
import { icon } from "../../common/icons.js";
import { leadOn } from "../../common/keys.js";
import { capital, counted } from "../../common/words.js";
import { Choice } from "../moves/choice.js";
import { currentChoice, fighterInHand } from "../moves/turn.js";
import { fighterRulings } from "../referee/rulings.js";
import { inPlay, isOffline, isReferee, openSheet, shownView, sideClass, table } from "../state/table.js";
import { crowd } from "./crowd.js";
import { effects, gaugesOf, gaugeWords, marks, meters } from "./gauges.js";
import { nameplate } from "./names.js";

/** @import { Fighter, View } from "../state/types.js" */

const MOST_FANNED = 14;
const AT_A_GLANCE = 6;
const ABREAST = 4;
const FEW = 4;
const MOST_RINGS = 2;
/** @type {Record<string, string>} */
const TARGET_WORDS = { chosen: "Targeted", adds: "Add as a target", playable: "Target" };

/** @type {Record<string, import("../../common/icons.js").IconName>} */
const TARGET_ICONS = { chosen: "tick", adds: "plus", playable: "aim" };

// What each fighter last lost or gained, to float above its panel.
const changes = new Map();
let changeCount = 0;

/** @param {View} view @param {View | null} before */
export function noteChanges(view, before) {
  for (const [name, now] of Object.entries(before && table.system ? view.fighters : {})) {
    const was = before?.fighters[name];
    const moved = was && gaugesOf("meter").find(({ key, spent }) => !spent && now[key] - was[key]);
    if (!moved) continue;
    const by = now[moved.key] - was[moved.key];
    const text = `${by < 0 ? "−" : "+"}${Math.abs(by)}`;
    changes.set(name, { key: ++changeCount, text, label: moved.label, loss: by < 0 });
  }
}

/**
 * `density` is `roomy`, `full`, `compact`, `tight` or `packed`.
 * @param {string} name @param {string} density
 */
export function side(name, density) {
  const view = shownView();
  const members = Object.entries(view.fighters).filter(([, fighter]) => fighter.side === name);
  if (!members.length) return null;
  const standing = members.filter(([, fighter]) => fighter.status === "standing");
  const fallen = members.filter((member) => !standing.includes(member)).map(([who]) => who);
  const tally = members.length > 1 && el("span", `${standing.length} of ${members.length} standing`);
  const sharing = standing.find(([, fighter]) => fighter.shares !== undefined)?.[1];
  // In a crowd the fallen need no panel, unless they are the viewer's own.
  const crowded = members.length > FEW && density !== "roomy" && density !== "full";
  const shown = members.filter(([who]) => !crowded || !fallen.includes(who) || isSeated(who));
  const extras = [
    sharing && el("span.holds.shared", { title: "Their shared hand" }, el("i"), sharing.cards),
    shown.length < members.length &&
      el("button.fallen", { onclick: () => openFallen(fallen) }, `${fallen.length} down`),
  ];
  const abreast = Math.ceil(shown.length / Math.ceil(shown.length / ABREAST || 1));
  return el(
    "section.side",
    { key: name, class: [sideClass(name), density, !tally && "alone"], "aria-label": name },
    el("h2", name, " ", tally),
    el(
      "div.panels",
      { style: { "--abreast": abreast } },
      density === "packed"
        ? crowd(standing, (who, fighter) => pressable(who, fighter, view))
        : shown.map(([who, fighter]) => panel(who, fighter, view, density)),
      extras.some(Boolean) && el("span.extras", { key: "extras" }, extras),
    ),
  );
}

/** @param {string} name */
const isSeated = (name) => table.view.you.role === "seat" && table.view.you.fighters.includes(name);

/** @param {string[]} names */
function openFallen(names) {
  openSheet("Out of the fight", () => {
    /** @param {string} name */
    const button = (name) =>
      el(
        "button.button",
        { onclick: () => openFighter(name) },
        `${name}: ${shownView().fighters[name]?.status}`,
      );
    return el("div.row", names.map(button));
  });
}

/** @param {string} name @param {Fighter} fighter @param {View} view */
function standingOf(name, fighter, view) {
  const live = !table.replay && inPlay();
  return {
    mine: table.view.you.fighters.includes(name),
    awaited: view.waiting.includes(name),
    offline: live && fighter.status === "standing" && isOffline(name),
    bot: table.view.table.runners[name] === "bot",
    down: fighter.status !== "standing",
  };
}

/** What a fighter's button has, whatever its size. @param {string} name @param {Fighter} fighter @param {View} view */
function pressable(name, fighter, view) {
  const choice = currentChoice();
  const state = choice?.targetState(name) ?? "";
  const { mine, awaited, offline, down } = standingOf(name, fighter, view);
  // A second tap on the one target looks closer, since a tap on another is how to change it.
  const fixed = choice instanceof Choice && state === "chosen" && !choice.namesSeveral;
  const label = [
    state ? `${TARGET_WORDS[state]}: ${name}` : name,
    mine && "yours",
    down && fighter.status,
    awaited && "awaited",
    offline && "offline",
    fighter.cards > 0 && counted(fighter.cards, "card"),
    ...gaugeWords(fighter),
  ];
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (!state || fixed || !(choice instanceof Choice)) openFighter(name);
    else leadOn(event, choice.pickTarget(name), ".fighter.adds", ".commit[aria-disabled=false]");
  };
  return {
    key: name,
    class: [state, mine && "mine", awaited && "awaited", down && "down"],
    "data-fighter": name,
    "aria-label": label.filter(Boolean).join(", "),
    onclick,
  };
}

/** @param {string} name @param {Fighter} fighter @param {View} view @param {string} density */
function panel(name, fighter, view, density) {
  const state = currentChoice()?.targetState(name) ?? "";
  const { mine, awaited, offline, bot, down } = standingOf(name, fighter, view);
  const props = pressable(name, fighter, view);
  // In a crowd, only the fighter in hand keeps a whole panel.
  const foremost = !down && name === fighterInHand(view);
  const brief = density === "tight" || (density === "compact" && !foremost);
  const holds =
    fighter.cards > 0 && !down && fighter.shares === undefined && el("span.holds", el("i"), fighter.cards);
  const plainToSee = foremost && fighter.cards <= AT_A_GLANCE && !table.replay && inPlay();
  const rings = brief ? 0 : density === "roomy" ? Infinity : MOST_RINGS;
  const away = offline && el("span.mark.away", icon("offline"), "offline");
  const change = !table.replay && changes.get(name);
  const showing = fighter.cards > 0 && !down && (table.replay || (view.you.peek && !mine));
  const open = showing && fighter.hand && [...fighter.hand].sort(bySuit);
  return el(
    "button.fighter",
    { ...props, class: [...props.class, brief ? "brief" : "whole"] },
    el(
      "span.heading",
      nameplate(name),
      !brief && mine && el("span.you", "you"),
      !brief && bot && el("span.runner", { title: "Played by a bot" }, icon("bot")),
      !brief && !plainToSee && holds,
    ),
    down && el("span.status", capital(fighter.status)),
    !down && el("span.meters", meters(fighter), brief && holds),
    !down && el("span.marks", away, !brief && marks(fighter), effects(fighter, rings)),
    density === "roomy" && !down && (open || !mine) && smallFan(fighter, open),
    density !== "roomy" && open && el("span.open-hand", withCards(open.map(written).join(" "))),
    awaited && el("span.token.turn", icon("waiting")),
    state && el("span.token.aim", icon(TARGET_ICONS[state])),
    change && floating(change),
  );
}

/** @param {{key: number, text: string, label: string, loss: boolean}} change */
function floating({ key, text, label, loss }) {
  return el("span.change", { key, class: loss && "loss" }, text, el("span", ` ${label}`));
}

/** @param {Fighter} fighter @param {string[] | false | null} [open] */
function smallFan({ cards: held }, open) {
  const cards = open || Array(Math.min(held, MOST_FANNED)).fill(null);
  if (open)
    return el(
      "span.spread",
      cards.map((card) => cardPicture(card)),
    );
  /** @param {number} place */
  const lean = (place) => ({ style: { "--lean": place - (cards.length - 1) / 2 } });
  return (
    held > 0 &&
    el(
      "span.backs",
      cards.map((card, place) => cardPicture(card, lean(place))),
    )
  );
}

/** @param {string} name */
function openFighter(name) {
  openSheet(name, (dialog) => {
    const fighter = shownView().fighters[name];
    if (!fighter) return el("p", `${name} is not in the fight.`);
    const runner = { player: "a player", referee: "the referee", bot: "a bot" };
    const away = isOffline(name) ? ", who is offline" : "";
    const cards = fighter.hand ? [...fighter.hand].sort(bySuit) : [];
    return [
      el(
        "p.soft",
        `${capital(fighter.status)}, for ${fighter.side}. `,
        `Played by ${runner[table.view.table.runners[name] ?? "bot"]}${away}. `,
        fighter.neutral && "A bystander. ",
        fighter.cards > 0 && `Holds ${counted(fighter.cards, "card")}.`,
      ),
      el(
        "div.close-up.felt",
        el("div.meters", meters(fighter)),
        el("div.marks", marks(fighter, true), effects(fighter, Infinity)),
        cards.length > 0 &&
          el(
            "div.spread",
            cards.map((card) => cardPicture(card)),
          ),
      ),
      fighter.notes && el("p.notice", fighter.notes),
      table.system.gauges
        .filter(({ key, meaning }) => meaning && fighter[key])
        .map(({ label, meaning }) => el("p.soft", el("b", label), `: ${meaning}`)),
      isReferee() && inPlay() && !table.replay && fighterRulings(name, dialog),
    ];
  });
}
