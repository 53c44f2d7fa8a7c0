// Who moves for each fighter, and how quickly the bots do.

import { check, el, field, select } from "../../common/dom.js";
import { pacesWith } from "../../common/paces.js";
import { capital, listed } from "../../common/words.js";
import { ask, seatOf, sidesOf, table } from "../state/table.js";

/** @import { Dialog } from "../../common/dialogs.js" */

/**
 * A list that hands a fighter to a bot, the referee, its own seat, another seat or a new one.
 * @param {string} name @param {Dialog} dialog
 */
export function runnerChoice(name, dialog) {
  const { runners, seats } = table.view.table;
  const own = seatOf(name);
  const others = seats.filter((seat) => seat !== own);
  const choices = [
    ["bot", "A bot"],
    ["referee", "The referee"],
    own && ["player", "Its player"],
    own?.fighters.length !== 1 && ["new", "A new seat"],
    ...others.map((seat) => [
      seat.id,
      seat.fighters.length ? `The seat of ${listed(seat.fighters, 2)}` : `Empty seat ${seat.id}`,
    ]),
  ];
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) =>
    dialog.attempt(async () => {
      const { value } = target;
      const seat = others.find(({ id }) => String(id) === value);
      const seated = seat || value === "new";
      try {
        if (seated) {
          await ask("POST", "/seats", { seat: seat?.id, fighters: [...(seat?.fighters ?? []), name] });
        }
        await ask("PATCH", "", { runners: { [name]: seated ? "player" : value } });
        if (seated) target.value = "player";
      } catch (refusal) {
        target.value = runners[name];
        throw refusal;
      }
    });
  return select(
    { value: runners[name], onchange },
    choices.filter((choice) => Array.isArray(choice)),
  );
}

/** @param {Dialog} dialog */
export function runnersTab(dialog) {
  /** @param {object} settings */
  const set = (settings) => dialog.attempt(() => ask("PATCH", "", settings));

  function paceButtons() {
    const { pace } = table.view.table;
    const paces = pacesWith(pace);
    /** @param {(string | number)[]} pace */
    const button = ([seconds, label]) =>
      el(
        "button.button.small",
        { "aria-pressed": seconds === pace, onclick: () => set({ pace: seconds }) },
        label,
      );
    return el("div.row", { role: "group", "aria-label": "The bots' pace" }, paces.map(button));
  }

  /** @param {string} side */
  function sideRunners(side) {
    const { fighters } = table.view;
    const names = Object.keys(fighters).filter((name) => fighters[name].side === side);
    /** @param {string} label @param {(name: string) => string} runnerOf */
    const all = (label, runnerOf) => {
      const runners = Object.fromEntries(names.map((name) => [name, runnerOf(name)]));
      return el("button.button.small", { onclick: () => set({ runners }) }, label);
    };
    return el(
      "section.stack",
      { key: side, "aria-label": side },
      el(
        "div.row",
        el("h3.grow", capital(side)),
        all("Take over all", () => "referee"),
        all("Hand all back", (name) => (seatOf(name) ? "player" : "bot")),
      ),
      el(
        "div.columns",
        names.map((name) => field(name, runnerChoice(name, dialog))),
      ),
    );
  }

  return () => [
    el("h3", "The bots' pace"),
    paceButtons(),
    check("Pause the bots", table.view.table.paused, (paused) => set({ paused })),
    sidesOf(table.view).map(sideRunners),
  ];
}
