// The referee's prepared encounters, each with its risk to tonight's party, and their own monsters.

import { dataOf, settingsOf } from "../builder/draft/encounter.js";
import { keptDraft } from "../builder/draft/keepers.js";
import { gist } from "../builder/forms/gist.js";
import { openSheetForm } from "../builder/forms/sheet.js";
import { openPages } from "../common/api.js";
import { confirmed, openDialog } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { kept } from "../common/kept.js";
import { USUAL_PACE } from "../common/paces.js";
import { percent } from "../common/words.js";
import { address, ask, button, campaign, send, tableLink } from "./state.js";

/** @import { Fields, Prepared } from "./state.js" */

const AT_FIRST = 12;
let shown = AT_FIRST;
/** @type {Map<string, Fields>} What has been worked out, by all that it depends on. */
const risks = new Map();
let working = false;

/** One at a time, since each takes a moment. @param {string} of @param {() => Promise<Fields>} find */
function riskOf(of, find) {
  const { characters, rules } = campaign.view;
  const key = JSON.stringify([
    of,
    rules,
    characters.map(({ id, version, tonight }) => [id, version, tonight === "away"]),
  ]);
  if (!risks.has(key) && !working) {
    working = true;
    find()
      .then(
        (risk) => risks.set(key, risk),
        (error) => error.unanswered || risks.set(key, { trouble: error.message }),
      )
      .then(() => {
        working = false;
        if (risks.has(key)) campaign.redraw();
      });
  }
  return risks.get(key);
}

/** @param {Prepared} encounter */
function riskLines({ id, version }) {
  const risk = riskOf(`${id} ${version}`, () =>
    ask("GET", `/encounters/${id}/risk`, undefined, { seconds: 60 }),
  );
  if (!risk?.fights) return el("p.soft", risk?.trouble ?? "Weighing the risk…");
  return [
    el(
      "p.risk",
      "Wipe ",
      el("b", percent(risk.wipes.party)),
      ` · the party wins ${percent(risk.wins.party / risk.fights)}`,
    ),
    el(
      "div.risk-bar",
      { "aria-hidden": true },
      el("span", { style: { width: `${100 * risk.wipes.party}%` } }),
    ),
    risk.left_out.length > 0 &&
      el(
        "details",
        el("summary", "Some abilities are left out"),
        risk.left_out.map((/** @type {string} */ text) => el("p.soft", text)),
      ),
  ];
}

/** @param {string} id */
const builderLink = (id) => `/build?campaign=${campaign.id}&encounter=${id}#${campaign.token}`;
/** @param {Fields} [draft] @param {Fields} [builder] */
const prepare = async (draft = {}, builder = { table: { pace: USUAL_PACE } }) =>
  (await send("POST", "/encounters", { draft, builder })).id;

/** @param {string} encounter */
async function start(encounter) {
  const { latest, fights } = campaign.view;
  if (latest && !latest.settled && !latest.archived) {
    const state = latest.result
      ? "is not on the sheets yet, so the party would start without its wounds"
      : "is still under way";
    if (!(await confirmed("Start another fight?", `${latest.title} ${state}.`, "Start anyway"))) return;
  }
  location.assign(tableLink((await ask("POST", "/fights", { encounter, after: fights.length })).table));
}

/** @param {Prepared} encounter */
function openMore({ id, title }) {
  const { chain } = campaign.view;
  openDialog(title, (dialog) => {
    /** @param {string} label @param {() => unknown} work */
    const act = (label, work) => button(label, async () => [await work(), dialog.close()]);
    const copy = async () => {
      const { draft, builder } = await ask("GET", `/encounters/${id}`);
      await prepare({ ...draft, title: `${title}, again` }, builder);
    };
    const remove = async () =>
      (await confirmed("Delete this encounter?", `${title} goes for good.`, "Delete", { danger: true })) &&
      send("DELETE", `/encounters/${id}`);
    return el(
      "div.row",
      act("Add to tonight's chain", () => send("PATCH", "", { chain: [...chain, id] })),
      act("Copy", copy),
      act("Print", () => openPages(address(`/print?encounter=${id}`), campaign.token)),
      act("Delete", remove),
    );
  });
}

/** @param {Prepared} encounter */
function card(encounter) {
  const { id, title, foes } = encounter;
  return el(
    "li.panel.stack",
    { key: id, "aria-label": title },
    el("h3", title),
    el(
      "p.soft",
      foes.map(({ name, count }) => (count > 1 ? `${name} ×${count}` : name)).join(", ") || "Nobody yet.",
    ),
    foes.length > 0 && riskLines(encounter),
    el(
      "div.row",
      button([icon("play"), "Start"], () => start(id), { class: "primary" }),
      el("a.button.small", { href: builderLink(id) }, "Edit or tune"),
      button(icon("menu"), () => openMore(encounter), { class: "quiet", "aria-label": `More for ${title}` }),
    ),
  );
}

function chainPanel() {
  const { chain, encounters } = campaign.view;
  const links = chain.flatMap((id) => encounters.filter((one) => one.id === id));
  if (!links.length) return null;
  const risk =
    links.length > 1 && riskOf(JSON.stringify(links), () => ask("POST", "/chain/risk", {}, { seconds: 60 }));
  return el(
    "section.panel.stack.now",
    el("h2", "Tonight's chain"),
    el("p", links.map(({ title }) => title).join(", then ")),
    risk && el("p.soft", risk.trouble ?? `${risk.answer} That is with the system's usual rest between.`),
    el(
      "div.row",
      button(`Start ${links[0].title}`, () => start(links[0].id), { class: "primary" }),
      button("Clear", () => send("PATCH", "", { chain: [] })),
    ),
  );
}

/** The builder may hold a draft of this system that is kept nowhere else. */
function offerOfDraft() {
  const draft = keptDraft(campaign.about.system.id);
  const offered = kept("localStorage", `offered.${campaign.id}`);
  if (!draft?.entries.length || offered.get() === JSON.stringify(dataOf(draft))) return null;
  const done = () => [offered.set(JSON.stringify(dataOf(draft))), campaign.redraw()];
  const foes = { ...draft, entries: draft.entries.filter(({ runner }) => runner !== "player") };
  return el(
    "div.notice.row",
    `This browser's builder holds a draft: ${draft.title || "untitled"}.`,
    button("Save its foes here", () => prepare(dataOf(foes), settingsOf(foes)).then(done)),
    button("No", done, { class: "quiet" }),
  );
}

/** @param {{id: string, sheet: Fields, version: number}} [monster] */
function editMonster(monster) {
  /** @param {Fields} sheet */
  const save = (sheet) =>
    monster
      ? send("PUT", `/monsters/${monster.id}`, { sheet, version: monster.version })
      : send("POST", "/monsters", { sheet });
  openSheetForm({
    title: monster?.sheet.name ?? "A new monster",
    forms: campaign.about.forms,
    fields: monster?.sheet ?? {},
    save,
  });
}

export function library() {
  const { encounters, monsters } = campaign.view;
  /** @param {(typeof monsters)[0]} monster */
  const monsterLine = (monster) => {
    const { name } = monster.sheet;
    const remove = async () =>
      (await confirmed("Delete this monster?", `Encounters that have ${name} keep it.`, "Delete", {
        danger: true,
      })) && send("DELETE", `/monsters/${monster.id}`);
    return el(
      "li",
      { key: monster.id },
      el("div", el("strong", name), gist(monster.sheet, campaign.about.forms.sheet)),
      button("Edit", () => editMonster(monster)),
      button(icon("close"), remove, { class: "quiet", "aria-label": `Delete ${name}` }),
    );
  };
  const more = () => {
    shown += AT_FIRST;
    campaign.redraw();
  };
  return [
    offerOfDraft(),
    el(
      "div.row",
      button(
        [icon("plus"), "Prepare an encounter"],
        async () => location.assign(builderLink(await prepare())),
        { class: !encounters.length && "primary" },
      ),
    ),
    chainPanel(),
    el("ul.plain.cards", [...encounters].reverse().slice(0, shown).map(card)),
    encounters.length > shown && el("div.row", button("Show more", more)),
    encounters.length > 0 &&
      el("p.soft", "The risks are from bots playing everyone who is here tonight, as they stand now."),
    el(
      "details",
      el("summary", `Your own monsters (${monsters.length})`),
      el(
        "div.stack",
        el("ul.plain.choices", monsters.map(monsterLine)),
        el(
          "div.row",
          button("New monster", () => editMonster()),
        ),
      ),
    ),
  ];
}
