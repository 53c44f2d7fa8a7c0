// Choosing, opening and saving a variant: a named set of switches.

/** @import { Fields, System } from "../types.js" */
import { call } from "../../common/api.js";
import { attempt, openDialog } from "../../common/dialogs.js";
import { el, field, oneLineForm, select } from "../../common/dom.js";
import { base64, fileName, save } from "../../common/files.js";
import { icon } from "../../common/icons.js";

const [OWN, A_FILE] = ["(own)", "(file)"];

/** @param {string} text @param {string} title */
export const saveVariant = (text, title) =>
  save(new Blob([text], { type: "application/toml" }), fileName(`${title} variant`, ".toml"));

/**
 * @param {{system: System, token: string, title: string, rules: Fields,
 *   set: (title: string, rules: Fields) => unknown}} picker
 */
export function variantPicker({ system, token, title, rules, set }) {
  /** @type {{title: string, description: string, rules: Fields}[]} */
  const bundled = system.variants;
  const known = bundled.find(
    (one) => one.title === title && JSON.stringify(one.rules) === JSON.stringify(rules),
  );
  const own = !known && (title || Object.keys(rules).length > 0);

  function openFile() {
    const input = el("input", { type: "file" });
    input.onchange = () =>
      attempt(async () => {
        const body = { file: await base64(/** @type {FileList} */ (input.files)[0]), system: system.id };
        const found = await call("POST", "/api/builder/read", token, body);
        if (found.kind !== "variant")
          throw new Error("That is no variant. One has a system, a title and [rules].");
        if (found.system !== system.id) throw new Error(`That is a variant of ${found.system}.`);
        await set(found.title, found.rules);
      });
    input.click();
  }

  /** @param {{target: HTMLSelectElement}} event */
  const onchange = async ({ target }) => {
    if (target.value === A_FILE) openFile();
    else if (target.value !== OWN)
      await set(target.value, bundled.find((one) => one.title === target.value)?.rules ?? {});
    return false;
  };

  const keep = () =>
    openDialog("Save these rules", (dialog) => {
      /** @param {Record<string, string>} typed */
      const write = async ({ name }) => {
        saveVariant(
          (await call("POST", "/api/builder/variant", token, { system: system.id, title: name, rules })).text,
          name,
        );
        await set(name, rules);
        dialog.close();
      };
      const name = el("input", {
        name: "name",
        required: true,
        value: title,
        placeholder: "Our house rules",
      });
      return oneLineForm(
        (typed) => dialog.attempt(() => write(typed)),
        "Save",
        field("The variant's name", name),
      );
    });

  const choices = [
    ["", "As written"],
    ...bundled.map((one) => one.title),
    ...(own ? [[OWN, title || "Your own changes"]] : []),
    [A_FILE, "Open a file…"],
  ];
  return [
    el(
      "div.row.level",
      field("Variant", select({ value: own ? OWN : title, onchange }, choices)),
      own && el("button.button", { onclick: keep }, icon("download"), "Save"),
    ),
    known && el("p.soft", known.description),
  ];
}
