// Each side's chances, and each fighter's risk.

/** @import { Entry, Member, Odds } from "../types.js" */
import { el } from "../../common/dom.js";
import { capital, counted, percent } from "../../common/words.js";
import { sameName } from "../draft/encounter.js";
import { builder } from "../draft/state.js";

/** @typedef {{label: string, side: string | null, chance: number}} Ending */

const COLOURS = 5;

/** @param {string | null} name */
export const sideColour = (name) => {
  const place = builder.draft.sides.findIndex((side) => sameName(side.name, name));
  return { "--side": place < 0 ? "var(--edge)" : `var(--side-${place % COLOURS})` };
};

/** @param {Odds} odds @returns {Ending[]} */
function endings({ wins, draws, stalemates, fights, members }) {
  const sides = [...new Set(members.map((/** @type {Member} */ { side }) => side))];
  const won = sides.map((side) => ({ label: capital(side), side, chance: wins[side] / fights }));
  const undecided = Object.entries({ Draw: draws, Stalemate: stalemates }).filter(([, count]) => count);
  return [...won, ...undecided.map(([label, count]) => ({ label, side: null, chance: count / fights }))];
}

/** @param {Ending[]} all */
const tug = (all) =>
  el(
    "div.tug",
    { "aria-hidden": true },
    all.map(({ side, chance }) =>
      el("span", { style: { ...sideColour(side), "flex-grow": String(chance) } }),
    ),
  );

/** The odds in a line, for the foot of a phone's screen. */
export function oddsInBrief() {
  if (!builder.odds?.fights) return null;
  const all = endings(builder.odds);
  const words = all
    .slice(0, 2)
    .map(({ label, chance }) => el("span", el("span", label), el("b", percent(chance))));
  return el(
    "a.brief",
    { href: "#", onclick: toOdds, class: builder.odds.stale && "stale" },
    el("span.words", words),
    tug(all),
  );
}

/** @param {Event} event */
function toOdds(event) {
  event.preventDefault();
  document.getElementById("odds")?.focus();
}

export function oddsPanel() {
  const { odds, checked, system } = builder;
  const unsound = checked && !checked.text;
  const waiting = unsound ? "The odds come once the encounter can be played." : "Bots are fighting it out…";
  return el(
    "section.panel.stack.odds",
    { "aria-labelledby": "odds", "aria-busy": Boolean(!checked || odds?.working) },
    el(
      "h2",
      { id: "odds", tabindex: -1 },
      "The odds",
      odds?.working && el("span.spinner", { "aria-hidden": true }),
    ),
    odds?.fights ? figures(odds) : el("p.soft", odds?.trouble ? `No odds. ${odds.trouble}` : waiting),
    el("a", { href: `/lab?draft=${encodeURIComponent(system.id)}` }, "Study it in the lab"),
  );
}

/** @param {Odds} odds */
function figures(odds) {
  const { fights, intervals, rounds, stale } = odds;
  const all = endings(odds);
  /** @param {Ending} ending */
  const line = ({ label, side, chance }) =>
    el(
      "li",
      { style: sideColour(side), class: !side && "undecided" },
      el("span.dot"),
      el("span.who", label),
      side &&
        el(
          "span.soft",
          intervals[side].map((/** @type {number} */ end) => Math.round(end * 100)).join(" to "),
        ),
      el("b", percent(chance)),
    );
  return el(
    "div.stack.figures",
    { class: stale && "stale" },
    tug(all),
    el("ul.plain.endings", all.map(line)),
    el(
      "p.soft",
      `From ${fights.toLocaleString("en")} ${fights === 1 ? "fight" : "fights"}, `,
      "with bots playing everyone. ",
      `Half are over within ${counted(rounds.median, "round")}. Ranges are 95% intervals.`,
    ),
  );
}

/**
 * The chance that an entry's fighter, or each of its group, ends the fight out or dead.
 * @param {Entry} entry
 */
export function riskOf(entry) {
  const { members = [], fighters, stale } = builder.odds ?? {};
  const own = /** @type {Member[]} */ (members)
    .filter((member) => member.entry === entry.id)
    .map(({ name }) => fighters[name]);
  if (!own.length) return null;
  /** @param {string} key */
  const mean = (key) => own.reduce((sum, one) => sum + one[key], 0) / own.length;
  const [down, dead] = [mean("down"), mean("dead")];
  const verb = dead > 0 && dead === down ? "dies" : "goes down";
  return el(
    "div.risk",
    { class: stale && "stale", style: { "--down": String(down), "--dead": String(dead) } },
    el(
      "span.soft",
      capital(`${own.length > 1 ? "each " : ""}${verb} `),
      el("b", percent(down)),
      0 < dead && dead < down && [", dies\u00a0", el("b", percent(dead))],
    ),
    el("span.track", { "aria-hidden": true }),
  );
}
