// A sheet in a dialog of its own, for changing a fighter outside the builder.

/** @import { Fault, Fields, Schema, Spot } from "../types.js" */
import { Refusal } from "../../common/api.js";
import { openDialog } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { fieldGrid, formField, strays } from "./fields.js";
import { resolved, same, statLabel } from "./schema.js";
import { spotsOf } from "./spots.js";

/**
 * The fields that differ, with null for each that is now gone.
 * @param {Fields} before @param {Fields} after
 */
export function changedFields(before, after) {
  const keys = Object.keys({ ...before, ...after }).filter((key) => !same(before[key], after[key]));
  return Object.fromEntries(keys.map((key) => [key, after[key] ?? null]));
}

/**
 * `common` names the fields to show besides the system's own, and `usual` the values in force.
 * @param {{title: string, forms: {sheet: Fields, common: Fields}, fields: Fields, common?: string[],
 *   usual?: Fields, verb?: string, save: (fields: Fields) => unknown}} sheet
 */
export function openSheetForm({ title, forms, fields, common = ["name"], usual, verb = "Save", save }) {
  /** @type {Schema[]} */
  const [own, shared] = [resolved(forms.sheet), resolved(forms.common)];
  /** @type {Fault[]} */
  let faults = [];
  const properties = { ...shared.properties, ...own.properties };
  openDialog(
    title,
    (dialog) => {
      /** @param {Fields} changed */
      const set = (changed) => {
        [fields, faults] = [changed, []];
        dialog.redraw();
      };
      const finish = async () => {
        try {
          await save(fields);
          dialog.close();
        } catch (error) {
          const told = error instanceof Refusal ? (error.body.faults ?? []) : [];
          faults = told.map((/** @type {Fields} */ { field, cause }) => ({ field, text: cause }));
          dialog.redraw();
          throw error;
        }
      };
      /** @type {Spot} */
      const whole = {
        id: "sheet",
        path: "",
        schema: { properties },
        value: fields,
        usual,
        faults,
        set,
        labelOf: statLabel,
      };
      return [
        ["forms", "dialogs"].map((name) =>
          el("link", { key: name, rel: "stylesheet", href: `/static/builder/${name}.css` }),
        ),
        strays(whole),
        el("div.fields", { key: "first" }, spotsOf(whole, common).map(formField)),
        fieldGrid(spotsOf(whole, Object.keys(own.properties))),
        spotsOf(whole, ["notes"]).map(formField),
        el("div.row.end.foot", el("button.button.primary", { onclick: () => dialog.attempt(finish) }, verb)),
      ];
    },
    { wide: true },
  );
}
