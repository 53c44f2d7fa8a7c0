// What has happened to the viewer's fighters since they last acted.

import { withCards } from "../../common/cards.js";
import { openDialog } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { kept } from "../../common/kept.js";
import { counted } from "../../common/words.js";
import { gaugesOf } from "../board/gauges.js";
import { table } from "../state/table.js";

/** @import { Fighter } from "../state/types.js" */

const acted = kept("sessionStorage", `acted.${table.id}`);

export function noteActed() {
  const { you, fighters } = table.view;
  const meters = gaugesOf("meter").map(({ key }) => key);
  /** @param {Fighter} fighter */
  const readings = (fighter) => Object.fromEntries(meters.map((key) => [key, fighter[key]]));
  const own = you.fighters.map((name) => [name, readings(fighters[name])]);
  acted.set({ lines: table.story.length, fighters: Object.fromEntries(own) });
}

/** @param {string | undefined} name */
export function lately(name) {
  if (!name || table.view.lesson) return null;
  const then = acted.get() ?? { lines: 0, fighters: {} };
  const now = table.view.fighters[name];
  const was = then.fighters[name] ?? (then.lines ? now : now.full);
  const lines = table.story
    .slice(then.lines)
    .filter(({ who, target, tone }) => (who === name || target === name) && tone !== "quiet");
  const hurts = lines.filter(({ tone }) => tone === "hit" || tone === "fall");
  const changes = gaugesOf("meter")
    .filter(({ key, spent }) => !spent && hurts.length && was[key] !== undefined && was[key] !== now[key])
    .map(({ key, label }) => `${label} ${was[key]} → ${now[key]}`);
  // One line alone is already in the middle of the table.
  if (!changes.length && (!hurts.length || hurts[0] === table.story.at(-1))) return null;
  const open = () =>
    openDialog(`${name}, since you last acted`, () =>
      el(
        "ol.points",
        lines.map(({ text }) => el("li", withCards(text))),
      ),
    );
  return el(
    "button.lately",
    { key: "lately", onclick: open },
    "Since you acted: ",
    changes.length ? el("b", changes.join(", ")) : withCards(hurts[hurts.length - 1].text),
    ` · ${counted(lines.length, "event")} ›`,
  );
}
