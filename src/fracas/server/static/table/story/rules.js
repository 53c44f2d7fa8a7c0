// The rules: the one behind a line of the story, or one screen of them with the rest behind it.

import { withCards } from "../../common/cards.js";
import { openDialog } from "../../common/dialogs.js";
import { el, field } from "../../common/dom.js";
import { capital } from "../../common/words.js";
import { meaningOf, oneOfEachVerb, verbLabel } from "../moves/piece.js";
import { currentChoice } from "../moves/turn.js";
import { table } from "../state/table.js";

/** @import { Line, Rule } from "../state/types.js" */

/** @param {string} text */
const worded = (text) => withCards(text.replaceAll("`", ""));

/** @param {Rule} rule */
function clause(rule) {
  return el(
    "div.clause",
    el("h3", capital(rule.name), " ", el("span.badge", `Rule ${rule.number}`)),
    el("p", worded(rule.text)),
    el("p.soft", capital(table.system.origins[rule.origin]), rule.source && `, from ${rule.source}`, "."),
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

/** @param {string} title @param {import("../../common/dom.js").Child[]} items */
const part = (title, items, list = "ul") =>
  items.length > 0 && [
    el("h3", title),
    el(
      `${list}.points`,
      items.map((item) => el("li", item)),
    ),
  ];

export function openRulebook() {
  const { title, summary, author, rulebook, turn, variant, differences } = table.system;
  const options = oneOfEachVerb(currentChoice()?.question.options ?? []);
  const moves = options.filter((one, place) => options.findIndex(({ form }) => form === one.form) === place);
  let sought = "";
  openDialog(
    title,
    (dialog) => {
      /** @param {{target: HTMLInputElement}} event */
      const oninput = ({ target }) => {
        sought = target.value.trim().toLowerCase();
        dialog.redraw();
      };
      const found = rulebook.filter(({ number, name, text }) =>
        `rule ${number} ${name} ${text}`.toLowerCase().includes(sought),
      );
      return [
        field("Search the full rules", el("input", { type: "search", oninput })),
        sought
          ? [found.map(clause), !found.length && el("p.soft", "No rule speaks of that.")]
          : [
              part(
                "You can now",
                moves.map((one) => [el("b", verbLabel(one)), ". ", worded(meaningOf(one) ?? "")]),
              ),
              part("A round", (turn.length ? turn : [summary]).map(worded), "ol"),
              part(`What differs from the draft${variant && `: ${variant}`}`, differences.map(worded)),
              el(
                "details",
                el("summary", `All ${rulebook.length} rules`),
                el("div.stack", rulebook.map(clause)),
              ),
            ],
        el("p.soft", `By ${author}. Fracas is unofficial.`),
      ];
    },
    { wide: true },
  );
}
