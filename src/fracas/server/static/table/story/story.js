// The story so far. Each line opens its rule, and new ones are read out to a screen reader.

import { withCards } from "../../common/cards.js";
import { openDialog } from "../../common/dialogs.js";
import { byId, el } from "../../common/dom.js";
import { rove } from "../../common/keys.js";
import { capital } from "../../common/words.js";
import { shownStory, table } from "../state/table.js";

/** @import { Line, Rule } from "../state/types.js" */

const NEAR_THE_END = 80;
const MOST_CRIED = 12;

const list = byId("lines");
const crier = byId("crier");
/** @type {Line[]} */
let written = [];

list.onkeydown = /** @type {(event: KeyboardEvent) => void} */ (rove);
new ResizeObserver(showLatest).observe(list);

/** A story only grows or is cut short, so the lines already on the page are left alone. */
export function drawStory() {
  const story = shownStory();
  if (story.length === written.length && story.at(-1) === written.at(-1)) return;
  const following = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_THE_END;
  let same = Math.min(story.length, written.length);
  while (same && story[same - 1] !== written[same - 1]) same--;
  while (list.children.length > same) list.lastChild?.remove();
  list.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
  for (const line of story.slice(same)) {
    const button = el("button", { tabindex: -1, onclick: () => openRule(line) }, withCards(line.text));
    list.append(el("li", { class: line.tone }, button));
  }
  list.lastElementChild?.firstElementChild?.setAttribute("tabindex", "0");
  written = story;
  if (following || table.replay) showLatest();
}

function showLatest() {
  list.scrollTop = list.scrollHeight;
}

/** @param {string[]} sentences */
export function cry(sentences) {
  crier.append(...sentences.slice(-MOST_CRIED).map((sentence) => el("p", sentence)));
  while (crier.children.length > 2 * MOST_CRIED) crier.firstChild?.remove();
}

/** @param {Rule} rule */
function clause(rule) {
  return el(
    "div.clause",
    el("h3", capital(rule.name), " ", el("span.badge", `Rule ${rule.number}`)),
    el("p", withCards(rule.text.replaceAll("`", ""))),
    el("p.soft", `${capital(table.system.origins[rule.origin])}.`),
  );
}

/** @param {Line} line */
export function openRule(line) {
  const { rulebook } = table.system;
  const rule = rulebook.find(({ name }) => name === line.rule);
  const kin = rulebook.filter((other) => other !== rule && other.number === rule?.number);
  openDialog("Why this happened", () => [
    el("p.notice", withCards(line.text)),
    rule ? clause(rule) : el("p", `The rule “${line.rule}” has since been changed.`),
    kin.length > 0 &&
      el("details", el("summary", `The rest of rule ${rule?.number}`), el("div.stack", kin.map(clause))),
  ]);
}

export function openRulebook() {
  const { title, summary, author, rulebook, switches, rules } = table.system;
  /** @param {{name: string, text: string}} one */
  const setting = ({ name, text }) =>
    el("p", el("b", `${name}: ${JSON.stringify(rules[name])}`), el("span.soft", ` ${text}`));
  const content = () => [
    el("p", summary),
    el("p.soft", `By ${author}. Fracas is unofficial.`),
    el("details", el("summary", "This fight's switches"), el("div.stack", switches.map(setting))),
    rulebook.map(clause),
  ];
  openDialog(title, content, { wide: true });
}
