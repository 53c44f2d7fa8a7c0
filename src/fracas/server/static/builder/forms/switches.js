// A system's switches, each with its sentence and its origin.

/** @import { Fault, Fields, Schema, Spot, System } from "../types.js" */
import { el } from "../../common/dom.js";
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
    const value = spot.value ?? (kindOf(spot.schema) === "group" ? base[String(spot.key)] : undefined);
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
      formField({ ...spot, value, set: put, aside: badge }),
      changed && el("p.row.soft", "Changed.", el("button.link", reset, "Reset")),
    );
  };
  const spots = spotsOf(
    group,
    /** @type {Fields[]} */ (system.switches).map(({ name }) => name),
  );
  /** @param {Spot} spot */
  const folds = ({ schema }) => ["group", "table", "list"].includes(kindOf(schema));
  return [
    faultLines(faults.filter(({ field }) => !spots.some(({ key }) => field.split(/[.[]/)[0] === key))),
    strays(group),
    el("div.switches", spots.filter((spot) => !folds(spot)).map(line)),
    el("div.switches.folds", spots.filter(folds).map(line)),
  ];
}
