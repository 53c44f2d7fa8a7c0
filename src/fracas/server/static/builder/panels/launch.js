// What stands between the draft and a table: faults, warnings, the table's settings and its files.

/** @import { Checked, Entry, Fault, Runner, Settings, Side, Typing } from "../types.js" */
import { attempt, confirmed, toast } from "../../common/dialogs.js";
import { check, el, field, select } from "../../common/dom.js";
import { fileName, save, saveCsv } from "../../common/files.js";
import { pacesWith } from "../../common/paces.js";
import { capital, counted, listed } from "../../common/words.js";
import { ask, host, once, openTable } from "../../home/host.js";
import { checkAgain, fought, latestCheck } from "../draft/checking.js";
import { settingsOf, TABLE_COMMENT } from "../draft/encounter.js";
import { nextFight } from "../draft/keepers.js";
import { builder, change } from "../draft/state.js";
import { unfold } from "./fighters.js";
import { oddsInBrief } from "./odds.js";

/** @param {Fault} fault */
function goTo(fault) {
  const entry = builder.draft.entries.find(({ id }) => id === fault.entry);
  if (entry) unfold(entry);
  const side = entry && fault.field === "side" && `side-${entry.side}`;
  const area = document.getElementById(side || (entry ? `fighter-${entry.id}` : String(fault.at)));
  const spot =
    area?.querySelector("[aria-invalid]") ??
    area?.querySelector(".fault") ??
    document.getElementById("faults");
  if (!(spot instanceof HTMLElement)) return;
  for (const fold of document.querySelectorAll("details")) fold.open ||= fold.contains(spot);
  if (!spot.matches("input, select")) spot.tabIndex = -1;
  spot.focus({ preventScroll: true });
  spot.scrollIntoView({ block: "center" });
}

/**
 * Do something that needs a sound encounter, or else go to its first fault.
 * @param {(checked: Checked & {text: string}) => unknown} work
 */
const whenSound = (work) =>
  once(() =>
    attempt(async () => {
      const checked = await latestCheck();
      if (checked.text) return work({ ...checked, text: checked.text });
      toast(checked.trouble ?? `First mend ${counted(checked.faults.length, "fault")}.`);
      if (!checked.trouble) goTo(checked.faults[0]);
    }),
  );

export const saveEncounter = whenSound(({ text }) => {
  const whole = `${text}\n${TABLE_COMMENT}${JSON.stringify(settingsOf(builder.draft))}\n`;
  save(new Blob([whole], { type: "application/toml" }), fileName(builder.draft.title, ".toml"));
});

export const saveSheets = whenSound(async () => {
  const { csv } = await ask("POST", "/api/builder/sheets", { draft: fought() });
  saveCsv(csv, fileName(builder.draft.title, ".csv"));
});

/** @param {Runner} runner */
const runBy = (runner) => builder.draft.entries.filter((entry) => entry.runner === runner);

/** `Aldith and Quill against Orc`, for a table that was given no name. */
function whoFights() {
  const { sides, entries } = builder.draft;
  /** @param {Side} side */
  const names = ({ id }) => entries.filter(({ side }) => side === id).map((one) => one.fields.name);
  const manned = sides.map(names).filter((side) => side.length);
  return manned
    .slice(0, 2)
    .map((side) => listed(side, 2))
    .join(" against ");
}

/** @param {boolean} seated */
const launch = (seated) =>
  whenSound(async ({ text, members, warnings }) => {
    const { manual, hints, pace, seed, follows, veiled = true } = builder.draft.table;
    if (!/^\d{0,15}$/.test(seed.trim()))
      throw new Error("The seed is a whole number of up to 15 digits, or blank.");
    if (warnings.length && !(await confirmed("Before you start", warnings.join(" "), "Open it anyway")))
      return;
    if (builder.campaign) return startInCampaign();
    /** @param {Entry} entry */
    const namesOf = ({ id }) => members.filter(({ entry }) => entry === id).map(({ name }) => name);
    const how = { manual, hints, pace, seed: seed.trim() ? Number(seed) : null };
    const refereed = runBy("referee").flatMap(namesOf);
    const seats = new Map();
    for (const entry of runBy("player")) {
      const seat = seated ? 0 : entry.seat || -entry.id;
      seats.set(seat, [...(seats.get(seat) ?? []), ...namesOf(entry)]);
    }
    const people = [...seats.values()];
    const theirs = members.filter(({ name }) => people.flat().includes(name)).map(({ side }) => side);
    const monsters = new Set(members.map(({ side }) => side).filter((side) => !theirs.includes(side)));
    const opening = {
      ...how,
      encounter: text,
      title: builder.draft.title.trim() ? null : whoFights(),
      people,
      follows,
      veiled: veiled && !seated && people.length ? [...monsters] : [],
    };
    // The next fight is opened once, so that no later table takes over the group's links.
    const opened = () => follows && nextFight.set(null);
    await openTable(opening, { as: seated ? people[0][0] : undefined, refereed, opened });
  });

async function startInCampaign() {
  await builder.keeper.flush?.();
  if (builder.unsaved) throw new Error("This encounter is not saved, so it cannot be started.");
  const { table } = await ask("POST", `/api/campaigns/${host.campaign}/fights`, {
    encounter: builder.keeper.id,
  });
  location.assign(`/t/${table}#${host.key}`);
}

const [asReferee, asPlayer] = [launch(false), launch(true)];
const opener = () =>
  el(
    "button.button.primary",
    { onclick: asReferee },
    builder.campaign ? "Start the fight" : "Open the table",
  );

/** The foot of a phone's screen. */
export function launchBar() {
  const faults = builder.checked?.faults ?? [];
  const mend =
    faults.length > 0 &&
    el(
      "button.link.faulty",
      { onclick: () => goTo(faults[0]) },
      `${counted(faults.length, "fault")} to mend`,
    );
  return el("div.launch-bar", mend || oddsInBrief() || el("span"), opener());
}

/** @param {Checked} checked */
function faultList({ faults, warnings, trouble }) {
  /** @param {Fault} fault */
  const line = (fault) => {
    const entry = builder.draft.entries.find(({ id }) => id === fault.entry);
    const place = [entry ? entry.fields.name || "Nameless" : fault.at === "rules" && "Rules", fault.field]
      .filter(Boolean)
      .join(", ");
    return el(
      "li",
      place && [el("button.link", { onclick: () => goTo(fault) }, capital(String(place))), ": "],
      place ? fault.text : capital(fault.text),
    );
  };
  return [
    trouble && el("p.notice.refusal", trouble, " ", el("button.link", { onclick: checkAgain }, "Try again")),
    faults.length > 0 &&
      el("div.notice.refusal", el("strong", "To mend first"), el("ul.plain", faults.map(line))),
    warnings.map((warning) => el("p.notice.warning", el("strong", "Take care. "), warning)),
  ];
}

export function tablePanel() {
  const { table } = builder.draft;
  const set = (/** @type {keyof Settings} */ key) => (/** @type {unknown} */ value) =>
    change(() => Object.assign(table, { [key]: value }));
  const seats = runBy("player").length;
  const pace = {
    value: String(table.pace),
    onchange: (/** @type {Typing} */ { target }) => set("pace")(Number(target.value)),
  };
  const seed = {
    value: table.seed,
    placeholder: "Any",
    inputmode: "numeric",
    oninput: (/** @type {Typing} */ { target }) => set("seed")(target.value),
  };
  const alone = seats > 0 && !table.manual && !runBy("referee").length;
  return el(
    "section.panel.stack",
    { "aria-labelledby": "the-table" },
    el("h2", { id: "the-table" }, "The table"),
    el("div.stack", { id: "faults", role: "status" }, builder.checked && faultList(builder.checked)),
    check("Real cards and dice", table.manual, set("manual"), "You deal and roll, and enter what came up."),
    check("Players may ask for hints", table.hints, set("hints")),
    check(
      "Veil my monsters' numbers",
      table.veiled ?? true,
      set("veiled"),
      "Players see “unhurt”, “bloodied” or “near the end”.",
    ),
    el(
      "div.row",
      field("The bots' pace", select(pace, pacesWith(table.pace))),
      field("Seed", el("input", seed)),
    ),
    el("div.row.launch", opener(), alone && el("button.button", { onclick: asPlayer }, "Play it myself")),
    !builder.campaign &&
      el(
        "p.soft",
        seats
          ? `You referee, and hand out ${counted(seats, "link")}: one for each fighter or group marked Player.`
          : "Nobody is marked Player, so there are no seats to hand out.",
      ),
  );
}
