import { oneLineForm } from "../../common/dom.js";
import { ask } from "../state/table.js";

/** @import { Dialog } from "../../common/dialogs.js" */
/** @import { Child } from "../../common/dom.js" */

/** @typedef {Record<string, string>} Typed */

/** @param {object} ruling */
export const rule = (ruling) => ask("POST", "/rulings", ruling);

/**
 * A form whose fields go to `work`, and whose refusal shows in the dialog.
 * @param {Dialog} dialog
 * @param {(typed: Typed, node: HTMLFormElement) => unknown} work
 * @param {Child} verb
 * @param {...Child} fields
 */
export function form(dialog, work, verb, ...fields) {
  return oneLineForm((typed, node) => dialog.attempt(() => work(typed, node)), verb, fields);
}
