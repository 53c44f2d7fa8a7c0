// The lab: choose a question and an encounter, and read the report.

import { formsOf, read } from "../builder/api.js";
import { dataOf } from "../builder/draft/encounter.js";
import { keptDraft } from "../builder/draft/keepers.js";
import { switchForm } from "../builder/forms/switches.js";
import { variantPicker } from "../builder/forms/variants.js";
import { attempt } from "../common/dialogs.js";
import { el, field, patch, select } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { kept } from "../common/kept.js";
import { lookStyle } from "../common/look.js";
import { fan } from "../home/fan.js";
import { ask, emblemOf, enter, examplesOf, host, systemCalled } from "../home/host.js";
import { outcome, run } from "./running.js";
import { STUDIES } from "./studies.js";

/** @import { Plan } from "./studies.js" */
/** @import { System } from "../home/types.js" */

const SIZES = [
  ["300", "A quick look: 300"],
  ["2000", "A fair test: 2,000"],
  ["20000", "A close look: 20,000"],
];
const [DRAFT, SYSTEM, SWITCHES] = ["draft", "system", "switches"];

const keptPlan = kept("sessionStorage", "lab-plan");
/** @type {Plan} */
let plan = { study: "compare", fights: "2000", ...keptPlan.get() };
/**
 * What the plan's choices stand for, once fetched.
 * @type {{plan: Plan, system: System, subjects: string[][], others: string[][], forms: any, draft: any,
 *   other: any, faults?: any[]}}
 */
let ready;

/** @param {System} system */
function encounters(system) {
  const draft = keptDraft(system.id);
  const own = draft ? [[DRAFT, `My draft: ${draft.title || "untitled"}`]] : [];
  return [...own, ...examplesOf(system).map(({ name, title }) => [name, title])];
}

/** @param {System} system @param {string} [choice] */
async function dataFor(system, choice) {
  if (!choice || choice === SYSTEM || choice === SWITCHES) return null;
  return choice === DRAFT
    ? dataOf(/** @type {any} */ (keptDraft(system.id)))
    : (await read({ example: choice })).draft;
}

/** Change the plan. A choice that is no longer on offer goes back to the first that is. @param {Partial<Plan>} changes */
async function choose(changes) {
  plan = { ...plan, ...changes };
  const next = plan;
  /** @type {System} */
  const system = systemCalled(next.system) ?? systemCalled(keptDraft()?.system ?? "") ?? host.systems[0];
  const { of } = STUDIES[next.study];
  const subjects = [
    ...(of ? [[SYSTEM, "The whole system"]] : []),
    ...(of === "system" ? [] : encounters(system)),
  ];
  const others = [[SWITCHES, "The same, under other rules"], ...encounters(system)];
  /** @param {string[][]} choices @param {string} [choice] */
  const among = (choices, choice) => (choices.find(([value]) => value === choice) ?? choices[0])?.[0];
  Object.assign(next, {
    system: system.id,
    subject: among(subjects, next.subject),
    other: among(others, next.other),
  });
  const [forms, draft, other] = await Promise.all([
    formsOf(system.id),
    dataFor(system, next.subject),
    dataFor(system, next.other),
  ]);
  if (plan !== next) return;
  ready = { plan, system, subjects, others, forms, draft, other };
  draw();
}

async function start() {
  if (ready.plan !== plan) await choose({});
  const { study, rules = {} } = plan;
  const { draft, other, system } = ready;
  const ruled = draft && study !== "compare" ? { ...draft, rules: { ...draft.rules, ...rules } } : draft;
  const subject = draft ? { draft: ruled } : { system: system.id, rules };
  const body = { ...subject, fights: Number(plan.fights), ...STUDIES[study].body?.(plan) };
  if (study === "compare" && !other && !Object.keys(rules).length) {
    throw new Error("Change a rule to compare with, or choose a second encounter.");
  }
  if (study === "compare" && !other) {
    const changed = { ...draft, rules: { ...draft.rules, ...rules } };
    /** @type {{faults: {at: unknown}[]}} */
    const { faults } = await ask("POST", "/api/builder/check", { draft: changed });
    ready.faults = faults.filter(({ at }) => at === "rules");
    draw();
    if (ready.faults.length) throw new Error(`First mend the rule ${ready.faults[0].field}.`);
  }
  await run(study, study === "compare" ? { ...body, ...(other ? { other } : { rules }) } : body, draw);
}

function planForm() {
  const { system, subjects, others, forms, draft, other, faults = [] } = ready;
  /** @param {string} label @param {string} key @param {string[][]} choices @param {object} [resets] */
  const picker = (label, key, choices, resets) => {
    /** @param {{target: HTMLSelectElement}} event */
    const onchange = ({ target }) => attempt(() => choose({ [key]: target.value, ...resets }));
    return field(label, select({ key: choices.join(), value: ready.plan[key], onchange }, choices));
  };
  /** @param {Record<string, unknown>} rules */
  const set = (rules) => {
    [plan.rules, ready.faults] = [rules, []];
    draw();
  };
  const { study, rules = {} } = ready.plan;
  const comparing = study === "compare";
  /** @param {string} key @param {string} value */
  const put = (key, value) => keptPlan.set(Object.assign(plan, { [key]: value }));
  /** @param {string} title @param {Record<string, unknown>} rules */
  const setVariant = (title, rules) => {
    plan.variant = title;
    set(rules);
  };
  const switches = switchForm({ system, schema: forms.switches, rules, base: draft?.rules, faults, set });
  return el(
    "section.panel.stack.plan",
    { "aria-label": "What to study" },
    picker(
      "System",
      "system",
      host.systems.map((/** @type {System} */ { id, title }) => [id, title]),
      { rules: {}, variant: "", vary: "" },
    ),
    picker(comparing ? "Before" : "Encounter", "subject", subjects),
    comparing && picker("After", "other", others),
    STUDIES[study].fields?.({ plan, draft, system, levers: forms.levers, put }),
    !(comparing && other) &&
      el(
        "div.stack.changes",
        { key: system.id },
        variantPicker({ system, token: host.key, title: plan.variant ?? "", rules, set: setVariant }),
        comparing
          ? switches
          : el("details.spot", el("summary", el("span.name", "Change a rule")), el("div.stack", switches)),
      ),
    picker(study === "audit" ? "Fights for each figure, at most" : "Fights", "fights", SIZES),
    el(
      "div.go",
      el("button.button.primary", { onclick: () => attempt(start) }, icon("play"), STUDIES[study].go),
    ),
  );
}

function draw() {
  keptPlan.set(ready.plan);
  const {
    system,
    plan: { study },
  } = ready;
  const { question, sentence } = STUDIES[study];
  /** @param {[string, {label: string}]} study */
  const tab = ([key, { label }]) =>
    el(
      "button.button",
      {
        "aria-pressed": key === study,
        onclick: () =>
          attempt(() =>
            choose({
              study: key,
              ...(STUDIES[key].of && plan.subject !== DRAFT && { subject: SYSTEM }),
              ...(key !== study && [key, study].includes("compare") && { rules: {}, variant: "" }),
            }),
          ),
      },
      label,
    );
  patch(
    /** @type {HTMLElement} */ (document.getElementById("page")),
    el(
      "section.banner.cloth.felt",
      { style: lookStyle(system.look) },
      el(
        "div.wrap",
        el("span.watermark", { "aria-hidden": true, "data-emblem": emblemOf(system) }),
        el("h1", "The playtest lab"),
        el("p", "Thousands of fights, by the same engine that runs the table."),
        el("div.row.studies", { role: "group", "aria-label": "Study" }, Object.entries(STUDIES).map(tab)),
      ),
    ),
    el(
      "div.wrap.study",
      planForm(),
      el("div.stack", outcome(el("section.idle", fan(), el("h2", question), el("p", sentence)), draw)),
    ),
  );
}

enter(async () => {
  const system = new URLSearchParams(location.search).get("draft");
  history.replaceState(null, "", location.pathname + location.hash);
  await choose(system ? { system, subject: DRAFT, rules: {} } : {});
});
