// What stands between the draft and a table: faults, warnings, the table's settings and its files.

import { attempt, confirmed, toast } from "../common/dialogs.js";
import { check, el, field, select } from "../common/dom.js";
import { fileName, save } from "../common/files.js";
import { pacesWith } from "../common/paces.js";
import { capital, counted, listed } from "../common/words.js";
import { ask, once, openTable } from "../home/host.js";
import { bench, change, dataOf } from "./draft.js";
import { unfold } from "./fighters.js";
import { judgeAgain, verdictNow } from "./judging.js";
import { oddsInBrief } from "./odds.js";

function goTo(fault) {
  const entry = bench.draft.entries.find(({ id }) => id === fault.entry);
  if (entry) unfold(entry);
  const side = entry && fault.field === "side" && `side-${entry.side}`;
  const area = document.getElementById(side || (entry ? `fighter-${entry.id}` : fault.at));
  const spot =
    area?.querySelector("[aria-invalid]") ??
    area?.querySelector(".fault") ??
    document.getElementById("faults");
  for (let fold = spot; (fold = fold.parentNode.closest("details"));) fold.open = true;
  if (!spot.matches("input, select")) spot.tabIndex = -1;
  spot.focus({ preventScroll: true });
  spot.scrollIntoView({ block: "center" });
}

/** Do something that needs a sound encounter, or else go to its first fault. */
const whenSound = (work) =>
  once(() =>
    attempt(async () => {
      const verdict = await verdictNow();
      if (verdict.text) return work(verdict);
      toast(verdict.trouble ?? `First mend ${counted(verdict.faults.length, "fault")}.`);
      if (!verdict.trouble) goTo(verdict.faults[0]);
    }),
  );

export const saveEncounter = whenSound(({ text }) =>
  save(new Blob([text], { type: "application/toml" }), fileName(bench.draft.title, ".toml")),
);

export const saveSheets = whenSound(async () => {
  const { csv } = await ask("POST", "/api/builder/sheets", { draft: dataOf(bench.draft) });
  save(new Blob([csv], { type: "text/csv" }), fileName(bench.draft.title, ".csv"));
});

const runBy = (runner) => bench.draft.entries.filter((entry) => entry.runner === runner);

/** `Aldith and Quill against Orc`, for a table that was given no name. */
function whoFights() {
  const { sides, entries } = bench.draft;
  const names = ({ id }) => entries.filter(({ side }) => side === id).map((one) => one.fields.name);
  const manned = sides.map(names).filter((side) => side.length);
  return manned
    .slice(0, 2)
    .map((side) => listed(side, 2))
    .join(" against ");
}

const launch = (seated) =>
  whenSound(async ({ text, members, warnings }) => {
    const { manual, hints, pace, seed, follows } = bench.draft.table;
    if (!/^\d{0,15}$/.test(seed.trim()))
      throw new Error("The seed is a whole number of up to 15 digits, or blank.");
    if (
      warnings.length &&
      !(await confirmed("Before you start", warnings.join(" "), "Open it anyway"))
    )
      return;
    const namesOf = ({ id }) => members.filter(({ entry }) => entry === id).map(({ name }) => name);
    const players = runBy("player").map(namesOf);
    const people = seated ? [players.flat()] : players;
    const opening = {
      encounter: text,
      title: bench.draft.title.trim() ? null : whoFights(),
      people,
      manual,
      hints,
      pace,
      follows,
      seed: seed.trim() ? Number(seed) : null,
    };
    await openTable(opening, {
      as: seated ? people[0][0] : undefined,
      refereed: runBy("referee").flatMap(namesOf),
    });
  });

const [asReferee, asPlayer] = [launch(false), launch(true)];
const opener = () => el("button.button.primary", { onclick: asReferee }, "Open the table");

/** The foot of a phone's screen. */
export function launchBar() {
  const faults = bench.verdict?.faults ?? [];
  const mend =
    faults.length > 0 &&
    el(
      "button.link.faulty",
      { onclick: () => goTo(faults[0]) },
      `${counted(faults.length, "fault")} to mend`,
    );
  return el("div.launch-bar", mend || oddsInBrief() || el("span"), opener());
}

function faultList({ faults, warnings, trouble }) {
  const line = (fault) => {
    const entry = bench.draft.entries.find(({ id }) => id === fault.entry);
    const place = [
      entry ? entry.fields.name || "Nameless" : fault.at === "rules" && "Rules",
      fault.field,
    ]
      .filter(Boolean)
      .join(", ");
    return el(
      "li",
      place && [el("button.link", { onclick: () => goTo(fault) }, capital(String(place))), ": "],
      place ? fault.text : capital(fault.text),
    );
  };
  return [
    trouble &&
      el("p.notice.refusal", trouble, " ", el("button.link", { onclick: judgeAgain }, "Try again")),
    faults.length > 0 &&
      el("div.notice.refusal", el("strong", "To mend first"), el("ul.plain", faults.map(line))),
    warnings.map((warning) => el("p.notice.warning", el("strong", "Take care. "), warning)),
  ];
}

export function tablePanel() {
  const { table } = bench.draft;
  const set = (key) => (value) => change(() => (table[key] = value));
  const seats = runBy("player").length;
  const pace = {
    value: String(table.pace),
    onchange: ({ target }) => set("pace")(Number(target.value)),
  };
  const seed = {
    value: table.seed,
    placeholder: "Any",
    inputmode: "numeric",
    oninput: ({ target }) => set("seed")(target.value),
  };
  const alone = seats > 0 && !table.manual && !runBy("referee").length;
  return el(
    "section.panel.stack",
    { "aria-labelledby": "the-table" },
    el("h2", { id: "the-table" }, "The table"),
    el("div.stack", { id: "faults", role: "status" }, bench.verdict && faultList(bench.verdict)),
    check(
      "Real cards and dice",
      table.manual,
      set("manual"),
      "You deal and roll, and enter what came up.",
    ),
    check("Players may ask for hints", table.hints, set("hints")),
    el(
      "div.row",
      field("The bots' pace", select(pace, pacesWith(table.pace))),
      field("Seed", el("input", seed)),
    ),
    el(
      "div.row.launch",
      opener(),
      alone && el("button.button", { onclick: asPlayer }, "Play it myself"),
    ),
    el(
      "p.soft",
      seats
        ? `You referee, and hand out ${counted(seats, "link")}: one for each fighter or group marked Player.`
        : "Nobody is marked Player, so there are no seats to hand out.",
    ),
  );
}
