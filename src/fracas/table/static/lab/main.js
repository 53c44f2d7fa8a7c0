// The lab: choose a question and an encounter, and read the report.

import { dataOf, keptDraft } from "../builder/draft.js";
import { formsOf, read } from "../builder/opening.js";
import { switchForm } from "../builder/switches.js";
import { attempt } from "../common/dialogs.js";
import { el, field, patch, select } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { lookStyle } from "../common/look.js";
import { fan } from "../home/fan.js";
import { emblemOf, enter, examplesOf, host, kept, systemCalled } from "../home/host.js";
import { outcome, run } from "./running.js";

const STUDIES = {
  compare: ["Compare", "Does a change matter?", "The same luck is played twice, with and without your change, so that even a small difference shows."],
  audit: ["Audit", "What would a playtester find?", "Stalemates, rules that never fire, moves never worth making, and what each stat and switch is worth. It can take a few minutes."],
  sim: ["Simulate", "How does it usually go?", "Who wins, who falls, how long it lasts and what winning costs."],
};
const SIZES = [["300", "A quick look: 300"], ["2000", "A fair test: 2,000"], ["20000", "A close look: 20,000"]];
const [DRAFT, SYSTEM, SWITCHES] = ["draft", "system", "switches"];

const keptPlan = kept("sessionStorage", "lab-plan");
let plan = { study: "compare", fights: "2000", ...keptPlan.get() };
// What the plan's choices stand for, once fetched.
let ready;

function encounters(system) {
  const draft = keptDraft(system.id);
  const own = draft ? [[DRAFT, `My draft: ${draft.title || "untitled"}`]] : [];
  return [...own, ...examplesOf(system).map(({ name, title }) => [name, title])];
}

async function dataFor(system, choice) {
  if (!choice || choice === SYSTEM || choice === SWITCHES) return null;
  return choice === DRAFT ? dataOf(keptDraft(system.id)) : (await read({ example: choice })).draft;
}

/** Settle on these changes to the plan, with any choice that no longer holds put back to the first. */
async function choose(changes) {
  const next = (plan = { ...plan, ...changes });
  const system = systemCalled(next.system) ?? systemCalled(keptDraft()?.system) ?? host.systems[0];
  const subjects = [...(next.study === "audit" ? [[SYSTEM, "The whole system"]] : []), ...encounters(system)];
  const others = [[SWITCHES, "The same, under other rules"], ...encounters(system)];
  const among = (choices, choice) => (choices.find(([value]) => value === choice) ?? choices[0])?.[0];
  Object.assign(next, { system: system.id, subject: among(subjects, next.subject), other: among(others, next.other) });
  const [forms, draft, other] = await Promise.all([formsOf(system.id), dataFor(system, next.subject), dataFor(system, next.other)]);
  if (plan !== next) return;
  ready = { plan, system, subjects, others, forms, draft, other };
  draw();
}

async function start() {
  if (ready.plan !== plan) await choose({});
  const { study, rules = {} } = plan;
  const { draft, other, system } = ready;
  const body = { ...(draft ? { draft } : { system: system.id }), fights: Number(plan.fights) };
  if (study === "compare" && !other && !Object.keys(rules).length) {
    throw new Error("Change a rule to compare with, or choose a second encounter.");
  }
  await run(study, study === "compare" ? { ...body, ...(other ? { other } : { rules }) } : body, draw);
}

function planForm() {
  const { system, subjects, others, forms, draft, other } = ready;
  const picker = (label, key, choices, resets) => {
    const onchange = ({ target }) => attempt(() => choose({ [key]: target.value, ...resets }));
    return field(label, select({ key: choices.join(), value: ready.plan[key], onchange }, choices));
  };
  const set = (rules) => {
    plan.rules = rules;
    draw();
  };
  const { study, rules = {} } = ready.plan;
  const comparing = study === "compare";
  return el(
    "section.panel.stack.plan",
    { "aria-label": "What to study" },
    picker("System", "system", host.systems.map(({ id, title }) => [id, title]), { rules: {} }),
    picker(comparing ? "Before" : "Encounter", "subject", subjects),
    comparing && picker("After", "other", others),
    comparing && !other && el("div.stack.changes", { key: system.id }, switchForm({ system, schema: forms.switches, rules, base: draft?.rules, faults: [], set })),
    picker(study === "audit" ? "Fights for each figure, at most" : "Fights", "fights", SIZES),
    el("div.go", el("button.button.primary", { onclick: () => attempt(start) }, icon("play"), `Run the ${study === "sim" ? "fights" : study === "audit" ? "audit" : "comparison"}`)),
  );
}

function draw() {
  keptPlan.set(ready.plan);
  const { system, plan: { study } } = ready;
  const [, question, sentence] = STUDIES[study];
  const tab = ([key, [label]]) =>
    el("button.button", { "aria-pressed": key === study, onclick: () => attempt(() => choose({ study: key })) }, label);
  patch(
    document.getElementById("page"),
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
    el("div.wrap.study", planForm(), el("div.stack", outcome(el("section.idle", fan(), el("h2", question), el("p", sentence))))),
  );
}

enter(async () => {
  const system = new URLSearchParams(location.search).get("draft");
  history.replaceState(null, "", location.pathname + location.hash);
  await choose(system ? { system, subject: DRAFT, rules: {} } : {});
});
