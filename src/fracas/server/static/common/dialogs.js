/** @import { Child } from "./dom.js" */
import { el, patch } from "./dom.js";
import { justTapped, settle } from "./guard.js";
import { icon } from "./icons.js";

/**
 * @typedef {object} Dialog
 * @property {() => void} close
 * @property {Promise<unknown>} closed
 * @property {() => void} redraw
 * @property {(work: () => unknown) => Promise<boolean>} attempt
 */

const TOAST_MS = 5000;
let made = 0;

/**
 * Open a dialog, which is a sheet from below on a phone. `content(dialog)` gives its children, and
 * is called again by `dialog.redraw()`. `dialog.attempt(work)` shows a refusal within the dialog.
 * @param {string} title @param {(dialog: Dialog) => Child} content
 */
export function openDialog(title, content, { wide = false } = {}) {
  const id = `dialog-${++made}`;
  const body = el("div.stack");
  const refusal = el("p.notice.refusal", { role: "alert", hidden: true });
  /** @type {() => void} */
  const close = () => node.close();
  const node = el(
    "dialog",
    { class: wide && "wide", "aria-labelledby": id },
    el(
      "header",
      el("h2", { id }, title),
      el("button.button.quiet", { "aria-label": "Close", onclick: close }, icon("close")),
    ),
    refusal,
    body,
  );
  /** @type {Dialog} */
  const dialog = {
    close,
    closed: new Promise((resolve) => node.addEventListener("close", resolve)),
    redraw: () => patch(body, content(dialog)),
    async attempt(work) {
      refusal.hidden = true;
      try {
        await work();
        return true;
      } catch (error) {
        refusal.textContent = /** @type {Error} */ (error).message;
        refusal.hidden = false;
        if (!node.open) toast(refusal.textContent);
        return false;
      }
    },
  };
  node.addEventListener("mousedown", (event) => event.target === node && !justTapped() && close());
  dialog.closed.then(() => node.remove());
  dialog.redraw();
  document.body.append(node);
  node.showModal();
  settle(body);
  return dialog;
}

/**
 * Ask before something that is hard to take back. Resolves to whether they agreed.
 * @param {string} title @param {string} sentence @param {string} verb
 */
export async function confirmed(title, sentence, verb, { danger = false } = {}) {
  let agreed = false;
  await openDialog(title, (dialog) => {
    const agree = () => {
      agreed = true;
      dialog.close();
    };
    return [
      el("p", sentence),
      el(
        "div.row.end",
        el("button.button", { onclick: dialog.close }, "Cancel"),
        el("button.button", { class: danger ? "danger" : "primary", onclick: agree }, verb),
      ),
    ];
  }).closed;
  return agreed;
}

/**
 * Say something for a few seconds, above any open dialog.
 * @param {string} text
 */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const node = el("div.toast", { role: "alert", popover: "manual" }, text);
  // A browser with no popovers shows nothing above a dialog but what is in it.
  const over = "popover" in document.body ? null : [...document.querySelectorAll("dialog[open]")].at(-1);
  (over ?? document.body).append(node);
  node.showPopover?.();
  setTimeout(() => node.remove(), TOAST_MS);
}

/**
 * Do something that may be refused, and say why if it is. Resolves to whether it was done.
 * @param {() => unknown} work
 */
export async function attempt(work) {
  try {
    await work();
    return true;
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
    return false;
  }
}
