// Each side's chances, and each fighter's risk.

/** @import { Entry, Member, Odds } from "../types.js" */
import { attempt, toast } from "../../common/dialogs.js";
import { el, select } from "../../common/dom.js";
import { capital, counted, percent, percents } from "../../common/words.js";
import { follow } from "../../lab/news.js";
import { fought } from "../draft/checking.js";
import { sameName } from "../draft/encounter.js";
import { builder, change } from "../draft/state.js";
import { but } from "../forms/schema.js";

/** @typedef {{label: string, side: string | null, chance: number, text: string}} Ending */

const COLOURS = 5;

/** @param {string | null} name */
export const sideColour = (name) => {
  const sides = [...(builder.campaign ? [{ name: "party" }] : []), ...builder.draft.sides];
  const place = sides.findIndex((side) => sameName(side.name, name));
  return { "--side": place < 0 ? "var(--edge)" : `var(--side-${place % COLOURS})` };
};

/** @param {Odds} odds @returns {Ending[]} */
function endings({ wins, draws, stalemates, fights, members }) {
  const sides = [...new Set(members.map((/** @type {Member} */ { side }) => side))];
  const won = sides.map((side) => ({ label: capital(side), side, chance: wins[side] / fights }));
  const undecided = Object.entries({ Draw: draws, Stalemate: stalemates }).filter(([, count]) => count);
  const all = [...won, ...undecided.map(([label, count]) => ({ label, side: null, chance: count / fights }))];
  const texts = percents(all.map(({ chance }) => chance));
  return all.map((ending, place) => ({ ...ending, text: texts[place] }));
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
  const words = all.slice(0, 2).map(({ label, text }) => el("span", el("span", label), el("b", text)));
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
    builder.keeper.name === system.id &&
      el("a", { href: `/lab?draft=${encodeURIComponent(system.id)}` }, "Study it in the lab"),
  );
}

let wanted = 5;

/** Change the count of the most numerous foe until the side is wiped out that often. @param {string} side */
async function tune(side) {
  const asked = JSON.stringify(fought());
  const body = { draft: fought(), of: "wipe", side, target: 1 / wanted, fights: 1000, seed: 1 };
  const stop = new AbortController();
  /** @type {Odds} */
  let report = {};
  await follow("/api/lab/balance", body, stop.signal, (news) => {
    report = news.report ?? report;
    if (news.report) stop.abort();
  }).catch((error) => stop.signal.aborted || Promise.reject(error));
  if (asked !== JSON.stringify(fought())) throw new Error("The encounter changed meanwhile. Try again.");
  const entry = builder.draft.entries.find(({ fields }) => `${fields.name}.count` === report.vary);
  if (!entry) throw new Error(report.answer);
  change((draft) => {
    entry.fields = but(entry.fields, "count", report.nearest === 1 ? undefined : report.nearest);
    if (!report.nearest) draft.entries.splice(draft.entries.indexOf(entry), 1);
  }, "the tuning");
  toast(report.answer);
}

/** @param {Odds} odds */
function figures(odds) {
  const { fights, intervals, rounds, stale } = odds;
  const all = endings(odds);
  const ours = String(all[0].side);
  /** @param {Ending} ending */
  const line = ({ label, side, text }) =>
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
      el("b", text),
    );
  return el(
    "div.stack.figures",
    { class: stale && "stale" },
    tug(all),
    el("ul.plain.endings", all.map(line)),
    el("p", `A wipe, with all of ${ours} down: `, el("b", percent(odds.wipes[ours])), "."),
    el(
      "div.row.tuning",
      el("button.button.small", { onclick: () => attempt(() => tune(ours)) }, "Make this a wipe"),
      select(
        {
          "aria-label": "How often",
          value: String(wanted),
          onchange: ({ target }) => (wanted = Number(target.value)),
        },
        [20, 10, 5, 3, 2].map((n) => [String(n), `one time in ${n}`]),
      ),
    ),
    odds.left_out.map((/** @type {string} */ text) => el("p.notice", text)),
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
