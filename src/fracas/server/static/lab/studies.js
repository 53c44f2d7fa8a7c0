// The questions that the lab can answer, and what each needs to be told.

import { el, field, select } from "../common/dom.js";

/**
 * @typedef {Record<string, any>} Plan What the form holds. It is kept through a reload.
 * @typedef {{plan: Plan, draft: any, system: Record<string, any>, levers: string[], put: (key: string, value: string) => void}} Asking
 * @typedef {{label: string, go: string, question: string, sentence: string, of?: "system" | "either",
 *   fields?: (asking: Asking) => import("../common/dom.js").Child, body?: (plan: Plan) => object}} Study
 */

const MEASURES = [
  ["win", "The first side wins"],
  ["loss", "The first side loses"],
  ["wipe", "The first side is wiped out"],
  ["down", "One of the first side goes down"],
  ["death", "One of the first side dies"],
  ["draw", "A draw"],
  ["stalemate", "A stalemate"],
  ["first_move", "Whoever moves first wins"],
  ["rounds", "Rounds"],
  ["minutes", "Minutes at a real table"],
];
const MOST_VALUES = 100;

/** @param {Asking} asking @param {string} key @param {string} label @param {object} props @param {string} [sentence] */
const box = ({ plan, put }, key, label, props, sentence) =>
  field(
    label,
    el("input", {
      value: plan[key] ?? "",
      autocomplete: "off",
      oninput: ({ target }) => put(key, target.value),
      ...props,
    }),
    sentence,
  );

/** @param {Asking} asking */
const measure = ({ plan, put }) =>
  field(
    "Measure",
    select({ value: plan.of ?? "win", onchange: ({ target }) => put("of", target.value) }, MEASURES),
  );

/** @param {Asking} asking @param {string} placeholder */
function variable(asking, placeholder) {
  const { draft, system, levers } = asking;
  /** @type {string[]} */
  const names = [
    ...draft.fighter.flatMap((/** @type {{name: string}} */ { name }) =>
      ["count", ...levers].map((lever) => `${name}.${lever}`),
    ),
    ...system.switches.map((/** @type {{name: string}} */ { name }) => name),
  ];
  return [
    box(
      asking,
      "vary",
      "Vary",
      { list: "variables", placeholder },
      "A fighter's field, a switch, or TABLE.ROW.CELL.",
    ),
    el(
      "datalist",
      { id: "variables" },
      names.map((value) => el("option", { value })),
    ),
  ];
}

/** `1..4, 8` as its numbers. Nothing stands for all of a switch's values. @param {string} [text] */
export function valuesIn(text = "") {
  const values = text.split(",").flatMap((part) => {
    const word = part.trim();
    const [, low, high] = /^(-?\d+) ?(?:\.\.|to) ?(-?\d+)$/.exec(word) ?? [];
    const length = Math.min(Number(high) - Number(low) + 1, MOST_VALUES + 1);
    if (low) return Array.from({ length }, (_, place) => Number(low) + place);
    return word ? [/^(-?\d+|true|false)$/.test(word) ? JSON.parse(word) : word] : [];
  });
  return values.length ? values : null;
}

/** @type {Record<string, Study>} */
export const STUDIES = {
  compare: {
    label: "Compare",
    go: "Run the comparison",
    question: "Does a change matter?",
    sentence:
      "The same luck is played twice, with and without your change, so that even a small difference shows.",
  },
  sim: {
    label: "Simulate",
    go: "Run the fights",
    question: "How does it usually go?",
    sentence: "Who wins, who falls, how long it lasts and what winning costs.",
  },
  sweep: {
    label: "Sweep",
    go: "Run the sweep",
    question: "What happens as one thing grows?",
    sentence: "One measure, at each value of a count, a stat or a switch.",
    fields: (asking) => [
      variable(asking, `${asking.draft.fighter.at(-1)?.name}.count`),
      box(
        asking,
        "values",
        "Values",
        { placeholder: "1..8" },
        "Leave it blank for all of a switch's values.",
      ),
      measure(asking),
    ],
    body({ vary, values, of }) {
      if (!vary?.trim()) throw new Error("Say what to vary.");
      return { vary: { [vary]: valuesIn(values) }, of };
    },
  },
  balance: {
    label: "Balance",
    go: "Find it",
    question: "How many would make it fair?",
    sentence: "The value that brings a measure nearest to your target.",
    fields: (asking) => [
      measure(asking),
      box(
        asking,
        "target",
        "Target",
        { placeholder: "50", inputmode: "decimal" },
        "In percent, or else rounds or minutes.",
      ),
      variable(asking, "The most numerous foe"),
    ],
    body({ vary, target, of = "win" }) {
      const number = Number.parseFloat(target || "50");
      if (!(number > 0)) throw new Error("The target is a number over 0.");
      return {
        vary: vary?.trim() || null,
        of,
        target: ["rounds", "minutes"].includes(of) ? number : number / 100,
      };
    },
  },
  odds: {
    label: "Exact odds",
    go: "Work them out",
    of: "either",
    question: "What are the true odds?",
    sentence: "A system's own tables, or a small fight solved exactly. A larger one is simulated instead.",
  },
  audit: {
    label: "Audit",
    go: "Run the audit",
    of: "either",
    question: "What would a playtester find?",
    sentence:
      "Stalls, dominant moves and dead stats, each confirmed in a second style of play. It can take a few minutes.",
  },
  mend: {
    label: "Mend",
    go: "Look for a mend",
    of: "either",
    question: "What is the least that would fix it?",
    sentence:
      "Say what you want, and get the smallest change of switches that gives it, as a variant to keep.",
    fields: (asking) =>
      box(asking, "wants", "I want", { placeholder: "stalemate<5%" }, "Such as: rounds<8, first_move<55%"),
    body: ({ wants }) => ({
      wants: (wants?.trim() || "stalemate<5%").split(",").filter((/** @type {string} */ wish) => wish.trim()),
    }),
  },
  builds: {
    label: "Builds",
    go: "Rank the builds",
    of: "system",
    question: "Which starting character is best?",
    sentence: "The builds that a new player could make, each against the others.",
  },
};
