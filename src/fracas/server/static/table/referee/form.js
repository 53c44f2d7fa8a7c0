import { el } from "../../common/dom.js";
import { ask } from "../table.js";

export const rule = (ruling) => ask("POST", "/rulings", ruling);

/** A form whose fields go to `work`, and whose refusal shows in the dialog. */
export function form(dialog, work, verb, ...fields) {
  const onsubmit = (event) => {
    event.preventDefault();
    const { target } = event;
    dialog.attempt(() => work(Object.fromEntries(new FormData(target)), target));
  };
  return el("form.row.level", { onsubmit }, fields, el("button.button", { type: "submit" }, verb));
}
