// A system's switches, each with its sentence and its origin.

import { el } from "../common/dom.js";
import { faultLines, formField, spotsOf, strays } from "./forms.js";
import { but, kindOf, same } from "./schema.js";

const ORIGINS = { author: "Author's rule", reading: "Our reading", house: "House rule" };

/** `rules` holds only what differs from `base`, which itself differs from the system's defaults. */
export function switchForm({ system, schema, rules, base = {}, faults, set }) {
  const usual = Object.fromEntries(
    system.switches.map(({ name, default: value }) => [name, value]),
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
  const line = (spot) => {
    const { origin } = spot.schema;
    // The engine fills what a group leaves out from its defaults, and not from `base`.
    const value = spot.value ?? (kindOf(spot.schema) === "group" ? base[spot.key] : undefined);
    const put = (given) =>
      set(
        but(
          rules,
          spot.key,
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
    system.switches.map(({ name }) => name),
  );
  const folds = ({ schema }) => ["group", "table", "list"].includes(kindOf(schema));
  return [
    faultLines(
      faults.filter(({ field }) => !spots.some(({ key }) => field.split(/[.[]/)[0] === key)),
    ),
    strays(group),
    el("div.switches", spots.filter((spot) => !folds(spot)).map(line)),
    el("div.switches.folds", spots.filter(folds).map(line)),
  ];
}
