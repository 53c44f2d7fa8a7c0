// A tile for each system, and the ways into its examples.

/** @import { Child } from "../common/dom.js" */
/** @import { Example, System } from "./types.js" */
import { attempt, openDialog } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { openLessons } from "../common/lessons.js";
import { lookStyle } from "../common/look.js";
import { isDone } from "../common/places.js";
import { capital, listed } from "../common/words.js";
import { ask, emblemOf, examplesOf, once, openTable } from "./host.js";

const open = once(openTable);

/** @param {Example} example */
const sidesOf = ({ fighters }) =>
  [...new Set(fighters.map(({ side }) => side))].map((side) => ({
    side,
    names: fighters.filter((fighter) => fighter.side === side).map(({ name }) => name),
  }));

/** @param {Example} example @param {string[]} names @param {string} [variant] */
const playAs = (example, names, variant) =>
  open({ example: example.name, people: [names], variant }, { as: names[0] });

/** @param {System} system */
export const learn = (system) =>
  openLessons(system, (lesson) => ask("POST", "/api/lessons", { system: system.id, lesson }));

/** @param {System} system @param {string} [variant] */
export function fightABot(system, variant) {
  const [example] = examplesOf(system);
  return playAs(example, sidesOf(example)[0].names, variant);
}

/** @param {System} system */
export function systemTile(system) {
  const examples = examplesOf(system);
  const fight = {
    "aria-label": `Fight a bot in ${system.title}`,
    onclick: () => attempt(() => fightABot(system)),
  };
  const unlearnt = system.lessons.some((/** @type {{name: string}} */ { name }) => !isDone(system.id, name));
  const lessons = {
    class: unlearnt && "primary",
    "aria-label": `Learn ${system.title}`,
    onclick: () => learn(system),
  };
  /** @param {Record<string, string>} variant */
  const variantLine = ({ name, title, description }) =>
    el(
      "li.variant",
      el(
        "button",
        { onclick: () => attempt(() => fightABot(system, name)) },
        el("span", `Fight it ${title.toLowerCase()}`, el("span.soft", description)),
        icon("play"),
      ),
    );
  const build = { "aria-label": `Build for ${system.title}`, href: `/build?system=${system.id}` };
  return el(
    "article.system",
    { key: system.id, style: lookStyle(system.look) },
    el(
      "div.cloth.felt",
      el("span.watermark", { "aria-hidden": true, "data-emblem": emblemOf(system) }),
      el("h3", system.title),
      el("p", system.summary),
      el(
        "div.row",
        system.lessons.length > 0 && el("button.button", lessons, "Learn"),
        examples.length > 0 &&
          el("button.button", { ...fight, class: !lessons.class && "primary" }, "Fight a bot"),
        el("a.button", build, "Build"),
      ),
    ),
    el(
      "div.rest",
      el("ul.examples", examples.map(exampleLine), examples.length > 0 && system.variants.map(variantLine)),
      el("p.soft", `By ${system.author}.`),
    ),
  );
}

/** @param {Example} example */
function exampleLine(example) {
  const sizes = sidesOf(example)
    .map(({ names }) => names.length)
    .join(" v ");
  const words = [el("span", example.title), el("span.soft", sizes), icon("forward")];
  return el("li", el("button", { onclick: () => showExample(example) }, words));
}

/** @param {Example} example */
function showExample(example) {
  const sides = sidesOf(example);
  openDialog(example.title, (dialog) => {
    /** @param {Child} label @param {() => unknown} work @param {string} [kind] */
    const button = (label, work, kind) =>
      el("button.button", { class: kind, onclick: () => dialog.attempt(work) }, label);
    /** @param {string[]} people */
    const refereeing = (people) => () => open({ example: example.name, people });
    return [
      example.description && el("p", example.description),
      el(
        "ul.plain.choices",
        sides.map(({ side, names }) =>
          el(
            "li",
            el("div", el("strong", capital(side)), el("p.soft", listed(names, 5))),
            button(`Play ${names.length > 1 ? side : names[0]}`, () => playAs(example, names), "primary"),
          ),
        ),
      ),
      el(
        "div.row",
        button([icon("crown"), `Referee, with seats for ${sides[0].side}`], refereeing(sides[0].names)),
        button([icon("eye"), "Watch the bots"], refereeing([])),
        el(
          "a.button",
          { href: `/build?example=${encodeURIComponent(example.name)}` },
          "Change it in the builder",
        ),
      ),
    ];
  });
}
