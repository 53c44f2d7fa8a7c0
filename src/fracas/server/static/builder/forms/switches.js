// A system's switches, each with its sentence and its origin.

/** @import { Fault, Fields, Schema, Spot, System } from "../types.js" */
import { el } from "../../common/dom.js";
import { capital } from "../../common/words.js";
import { faultLines, formField, strays } from "./fields.js";
import { but, kindOf, same } from "./schema.js";
import { spotsOf } from "./spots.js";

/** @type {Record<string, string>} */
const ORIGINS = { author: "Author's rule", reading: "Our reading", house: "House rule" };

/**
 * `rules` holds only what differs from `base`, which itself differs from the system's defaults.
 * @param {{system: System, schema: Schema, rules: Fields, base?: Fields, faults: Fault[], set: (rules: Fields) => void}} form
 */
export function switchForm({ system, schema, rules, base = {}, faults, set }) {
  const usual = Object.fromEntries(
    /** @type {Fields[]} */ (system.switches).map(({ name, default: value }) => [name, value]),
  );
  const group = {
    id: "rules",
    path: "",
    schema,
    value: rules,
    usual: { ...usual, ...base },
    faults,
    set,
  };
  /** @param {Spot} spot */
  const line = (spot) => {
    const { origin } = spot.schema;
    // The engine fills what a group leaves out from its defaults, and not from `base`.
    const isGroup = kindOf(spot.schema) === "group";
    const value = spot.value ?? (isGroup ? base[String(spot.key)] : undefined);
    /** @param {unknown} given */
    const put = (given) =>
      set(
        but(
          rules,
          String(spot.key),
          same(given, spot.usual) && typeof given === "object" ? undefined : given,
        ),
      );
    const badge = el(
      "span.badge",
      { class: origin, title: system.origins[origin] },
      ORIGINS[origin] ?? origin,
    );
    const reset = { "aria-label": `Reset ${spot.label}`, onclick: () => put(undefined) };
    const changed = spot.value !== undefined;
    return el(
      "div.switch",
      { key: spot.key, class: changed && "changed" },
      formField({
        ...spot,
        usual: isGroup ? usual[String(spot.key)] : spot.usual,
        value,
        set: put,
        aside: badge,
      }),
      changed && el("p.row.soft", "Changed.", el("button.link", reset, "Reset")),
    );
  };
  const spots = spotsOf(
    group,
    /** @type {Fields[]} */ (system.switches).map(({ name }) => name),
  );
  /** @param {Spot} spot */
  const folds = ({ schema }) => ["group", "table", "list"].includes(kindOf(schema));
  /** @param {Spot} spot @returns {string | null} */
  const ruleOf = ({ key }) => {
    const { kind, rule } = system.switches.find((/** @type {Fields} */ { name }) => name === key);
    return kind === "number" ? (rule ?? "the fight's length") : null;
  };
  const numbers = spots.filter(ruleOf);
  /** @param {string} title @param {Spot[]} some @param {import("../../common/dom.js").Child} inside */
  const fold = (title, some, inside) => {
    const faulty = faults.some(({ field }) => some.some(({ key }) => key === field));
    const changed = some.filter(({ value }) => value !== undefined).length;
    const gist = el(
      "span.soft",
      { class: faulty && "faulty" },
      faulty ? "Needs a look" : changed ? `${changed} changed` : "",
    );
    return el(
      "details.spot",
      { key: title },
      el("summary", el("span.name", capital(title)), gist),
      el("div.stack", inside),
    );
  };
  /** @param {string | null} rule */
  const underRule = (rule) => {
    const own = numbers.filter((spot) => ruleOf(spot) === rule);
    return fold(String(rule), own, el("div.switches", own.map(line)));
  };
  return [
    faultLines(faults.filter(({ field }) => !spots.some(({ key }) => field.split(/[.[]/)[0] === key))),
    strays(group),
    el("div.switches", spots.filter((spot) => !folds(spot) && !ruleOf(spot)).map(line)),
    el("div.switches.folds", spots.filter(folds).map(line)),
    numbers.length > 0 && fold("The numbers", numbers, [...new Set(numbers.map(ruleOf))].map(underRule)),
  ];
}
