// The rules that the encounter is played by, and the weapons that lie about.

/** @import { Fields } from "../types.js" */
import { el } from "../../common/dom.js";
import { host } from "../../home/host.js";
import { builder, change } from "../draft/state.js";
import { formField } from "../forms/fields.js";
import { switchForm } from "../forms/switches.js";
import { variantPicker } from "../forms/variants.js";

export function rulesPanel() {
  const { draft, forms, system, checked, campaign } = builder;
  const faults = checked?.faults ?? [];
  /** @param {Fields} changed */
  const set = (changed) => change(() => (draft.rules = changed));
  /** @param {string} variant @param {Fields} rules */
  const choose = (variant, rules) =>
    change(() => Object.assign(draft, { variant, rules }), "choosing a variant");
  const things = {
    id: "at-hand",
    path: "at_hand",
    label: "Weapons at hand",
    schema: {
      type: "array",
      items: {},
      description: "Lying about, for anyone to grab.",
      suggestions: forms.sheet.properties.weapon?.suggestions,
    },
    value: draft.at_hand,
    faults: faults.filter(({ at }) => at === "heading"),
    set: (/** @type {string[]} */ names) => change(() => (draft.at_hand = names)),
  };
  const differences = checked?.differences ?? [];
  return el(
    "section.stack",
    { id: "rules", key: system.id, "aria-labelledby": "rules-title" },
    system.things && el("div.panel", formField(things)),
    el("h2", { id: "rules-title" }, "The rules"),
    el(
      "div.panel.stack",
      !campaign &&
        variantPicker({
          system,
          token: host.key,
          title: draft.variant ?? "",
          rules: draft.rules,
          set: choose,
        }),
      differences.length > 0 &&
        el("p.notice", el("strong", "What differs from the draft: "), differences.join("; ")),
      switchForm({
        system,
        schema: forms.switches,
        rules: draft.rules,
        base: campaign?.rules,
        faults: faults.filter(({ at }) => at === "rules"),
        set,
      }),
    ),
  );
}
