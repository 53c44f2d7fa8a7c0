// One `[[fighter]]` entry: a card, which unfolds into its sheet.

import { attempt, toast } from "../../common/dialogs.js";
import { el, field, select } from "../../common/dom.js";
import { icon } from "../../common/icons.js";
/** @import { Draft, Entry, Fault, Fields, Runner, Spot, Typing } from "../types.js" */
import { ask, host } from "../../home/host.js";
import { enlist } from "../draft/encounter.js";
import { builder, change, redraw } from "../draft/state.js";
import { faultLines, fieldGrid, formField, number, strays } from "../forms/fields.js";
import { gist } from "../forms/gist.js";
import { but, labelOf, statLabel } from "../forms/schema.js";
import { spotsOf } from "../forms/spots.js";
import { riskOf } from "./odds.js";

const RUNNERS = { player: "Player", referee: "Me", bot: "Bot" };
const FIRST = ["name", "count"];

/** @param {Entry} entry */
export function unfold(entry) {
  builder.unfolded.add(entry.id);
  redraw();
}

/** @param {Entry} entry */
export function fighterCard(entry) {
  const { id, fields } = entry;
  const name = String(fields.name || "Nameless");
  const faults = (builder.checked?.faults ?? []).filter(
    (fault) => fault.entry === id && fault.field !== "side",
  );
  const open = builder.unfolded.has(id);
  const toggle = () => (builder.unfolded.delete(id) ? redraw() : unfold(entry));
  /** @param {Fault} fault */
  const named = ({ field, text }) => ({ text: field ? `${statLabel(field)}: ${text}` : text });
  return el(
    "li.fighter",
    { key: id, id: `fighter-${id}`, class: [open && "open", faults.length && "faulty"] },
    el(
      "h3",
      el(
        "button",
        { "aria-expanded": open, onclick: toggle },
        el("span", name, fields.count > 1 && el("span.times", ` ×${fields.count}`)),
        el("span.edit", { "aria-hidden": true }, open ? "Done" : "Edit", icon("forward")),
      ),
    ),
    el(
      "div.summed",
      gist(fields, builder.forms.sheet),
      !open && entry.runner !== "player" && headcount(entry, name),
    ),
    el("div.standing", runnerChoice(entry, name), riskOf(entry)),
    open ? sheet(entry, name, faults) : faultLines(faults.map(named)),
  );
}

/**
 * More foes or fewer is how an encounter is balanced, so it takes no unfolding.
 * @param {Entry} entry @param {string} name
 */
function headcount(entry, name) {
  const set = (/** @type {number} */ count) => {
    if (count === 0 && (entry.fields.count ?? 1) === 1) return dismiss(entry, name);
    change(() => (entry.fields = but(entry.fields, "count", count === 1 ? undefined : count)));
  };
  const schema = { ...builder.forms.common.properties.count, least: 0 };
  const spot = { schema, label: name, value: entry.fields.count, usual: 1, set };
  return number(spot, { "aria-label": `How many: ${name}` });
}

/** @param {Entry} entry @param {string} name */
function runnerChoice(entry, name) {
  /** @param {string[]} option */
  const option = ([runner, label]) => {
    const onchange = () => change(() => (entry.runner = /** @type {Runner} */ (runner)));
    const radio = {
      type: "radio",
      name: `runner-${entry.id}`,
      checked: entry.runner === runner,
      onchange,
    };
    return el("label", el("input", radio), el("span", label));
  };
  return el(
    "div.segments",
    { role: "radiogroup", "aria-label": `Who plays ${name}` },
    Object.entries(RUNNERS)
      .slice(builder.campaign ? 1 : 0)
      .map(option),
  );
}

/** @param {Entry} entry @param {string} name @param {Fault[]} faults */
function sheet(entry, name, faults) {
  const own = builder.forms.sheet;
  const { side: _, ...common } = builder.forms.common.properties;
  const schema = { properties: { ...common, ...own.properties } };
  const set = (/** @type {Fields} */ fields) => change(() => (entry.fields = fields));
  /** @type {Spot} */
  const whole = {
    id: `f${entry.id}`,
    path: "",
    schema,
    value: entry.fields,
    usual: builder.checked?.members.find((member) => member.entry === entry.id)?.in_force,
    faults,
    set,
    labelOf: statLabel,
  };
  // What the lab would vary is what a referee most wants to.
  whole.unfolded = builder.forms.levers.map((path) => path.split(".")[0]);
  const rare = Object.keys(common).filter((key) => !FIRST.includes(key));
  const homeless = faults.filter(({ field }) => !(field.split(/[.[]/)[0] in schema.properties));
  const fine = { properties: Object.fromEntries(rare.map((key) => [key, common[key]])) };
  const fineFaults = faults.some(({ field }) => field.split(/[.[]/)[0] in fine.properties);
  return el(
    "div.sheet.stack",
    faultLines(homeless),
    strays(whole),
    el("div.fields", { key: "first" }, spotsOf(whole, FIRST).map(formField)),
    fieldGrid(spotsOf(whole, Object.keys(own.properties))),
    el(
      "details.spot",
      el(
        "summary",
        el("span.name", "Notes, its bot, and fixed luck"),
        fineFaults && el("span.soft.faulty", "Needs a look"),
      ),
      el("div.stack", fieldGrid(spotsOf({ ...whole, labelOf }, rare))),
    ),
    actions(entry, name),
  );
}

/** @param {Draft} draft @param {Entry} entry */
const drop = (draft, entry) => draft.entries.splice(draft.entries.indexOf(entry), 1);
/** @param {string} selector */
const focus = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus();

/** @param {Entry} entry @param {string} name */
function dismiss(entry, name) {
  change((draft) => drop(draft, entry), `removing ${name}`);
  toast(`${name} is removed. Undo, at the top, brings them back.`);
  focus(`#side-${entry.side} .recruit button`);
}

/** @param {Entry} entry @param {string} name */
function actions(entry, name) {
  const { sides } = builder.draft;
  /** @param {string | number} id */
  const sideWith = (id) => sides.find((side) => side.id === Number(id)) ?? sides[0];
  const move = (/** @type {Typing} */ { target }) => {
    change((draft) => {
      drop(draft, entry);
      enlist(draft, sideWith(target.value), entry.fields, entry.runner).id = entry.id;
    });
    focus(`#fighter-${entry.id} h3 button`);
  };
  const keep = async () => {
    const sheet = but(entry.fields, "count", undefined);
    await ask("POST", `/api/campaigns/${host.campaign}/monsters`, { sheet });
    builder.forms.bestiary.unshift(sheet);
    toast(`${name} is now in the campaign's bestiary.`);
  };
  const copy = () =>
    change((draft) => enlist(draft, sideWith(entry.side), entry.fields, entry.runner), `copying ${name}`);
  return el(
    "div.row.level",
    field(
      "Side",
      select(
        { value: String(entry.side), onchange: move },
        sides.map(({ id, name }) => [String(id), name]),
      ),
    ),
    el(
      "div.row",
      el("button.button", { onclick: copy }, icon("copy"), "Copy"),
      builder.campaign && el("button.button", { onclick: () => attempt(keep) }, "Keep as a monster"),
      el("button.button.danger", { onclick: () => dismiss(entry, name) }, "Remove"),
    ),
  );
}
