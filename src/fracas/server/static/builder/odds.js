// Each side's chances, and each fighter's risk.

import { el } from "../common/dom.js";
import { capital, counted, percent } from "../common/words.js";
import { bench, sameName } from "./draft.js";

const COLOURS = 5;

export const sideColour = (name) => {
  const place = bench.draft.sides.findIndex((side) => sameName(side.name, name));
  return { "--side": place < 0 ? "var(--edge)" : `var(--side-${place % COLOURS})` };
};

function endings({ wins, draws, stalemates, fights, members }) {
  const sides = [...new Set(members.map(({ side }) => side))];
  const won = sides.map((side) => ({ label: capital(side), side, chance: wins[side] / fights }));
  const undecided = Object.entries({ Draw: draws, Stalemate: stalemates }).filter(
    ([, count]) => count,
  );
  return [
    ...won,
    ...undecided.map(([label, count]) => ({ label, side: null, chance: count / fights })),
  ];
}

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
  if (!bench.odds?.fights) return null;
  const all = endings(bench.odds);
  const words = all
    .slice(0, 2)
    .map(({ label, chance }) => el("span", el("span", label), el("b", percent(chance))));
  return el(
    "a.brief",
    { href: "#", onclick: toOdds, class: bench.odds.stale && "stale" },
    el("span.words", words),
    tug(all),
  );
}

function toOdds(event) {
  event.preventDefault();
  document.getElementById("odds").focus();
}

export function oddsPanel() {
  const { odds, verdict, system } = bench;
  const unsound = verdict && !verdict.text;
  const waiting = unsound
    ? "The odds come once the encounter can be played."
    : "Bots are fighting it out…";
  return el(
    "section.panel.stack.odds",
    { "aria-labelledby": "odds", "aria-busy": Boolean(!verdict || odds?.working) },
    el(
      "h2",
      { id: "odds", tabindex: -1 },
      "The odds",
      odds?.working && el("span.spinner", { "aria-hidden": true }),
    ),
    odds?.fights
      ? figures(odds)
      : el("p.soft", odds?.trouble ? `No odds. ${odds.trouble}` : waiting),
    el("a", { href: `/lab?draft=${encodeURIComponent(system.id)}` }, "Study it in the lab"),
  );
}

function figures(odds) {
  const { fights, intervals, rounds, stale } = odds;
  const all = endings(odds);
  const line = ({ label, side, chance }) =>
    el(
      "li",
      { style: sideColour(side), class: !side && "undecided" },
      el("span.dot"),
      el("span.who", label),
      side && el("span.soft", intervals[side].map((end) => Math.round(end * 100)).join(" to ")),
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

/** The chance that an entry's fighter, or each of its group, ends the fight out or dead. */
export function riskOf(entry) {
  const { members = [], fighters, stale } = bench.odds ?? {};
  const own = members
    .filter((member) => member.entry === entry.id)
    .map(({ name }) => fighters[name]);
  if (!own.length) return null;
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
