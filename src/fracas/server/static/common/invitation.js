// A link to hand to someone: its QR code, its address, and a button that copies it.

import { toast } from "./dialogs.js";
import { el, field, select } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */

/**
 * `qr` is a picture's address, and `href` is where Open leads on this device.
 * @param {{title: string, url: string, qr: string, href?: string, badge?: string}} link
 * @param {...Child} buttons
 */
export function invitation({ title, url, qr, href, badge }, ...buttons) {
  return el(
    "section.invitation",
    { key: url, "aria-label": title },
    el("h3", title, " ", badge && el("span.badge", badge)),
    el("img", { src: qr, alt: `QR code for ${title}`, width: 168, height: 168 }),
    el("input", { readonly: true, value: url, "aria-label": `Link for ${title}` }),
    el(
      "div.row",
      el("button.button.small", { onclick: copy }, icon("copy"), "Copy"),
      href && el("a.button.small", { href, target: "_blank", rel: "noreferrer" }, "Open"),
      buttons,
    ),
  );
}

// Over plain HTTP, which is how phones reach the table, there is no clipboard API.
/** @param {{currentTarget: HTMLElement}} event */
async function copy({ currentTarget }) {
  const input = /** @type {HTMLInputElement} */ (currentTarget.closest("section")?.querySelector("input"));
  input.select();
  const copied = await navigator.clipboard?.writeText(input.value).then(
    () => true,
    () => false,
  );
  toast(copied || document.execCommand("copy") ? "Copied." : "The link is selected: copy it.");
}

/**
 * What to know about reaching this computer, and its other addresses if it has any.
 * @param {{address: string, reachable: boolean, advice: string, others: string[]}} network
 * @param {(address: string) => unknown} choose
 */
export function networkNotice({ address, reachable, advice, others }, choose) {
  const [words, command] = advice.split(/(?=fracas serve)/);
  const addresses = select(
    { value: address, onchange: ({ target }) => choose(target.value) },
    [address, ...others].sort(),
  );
  return [
    el("p.notice", { class: !reachable && "refusal" }, words, command && el("code", command)),
    others.length > 0 && field("If phones cannot connect, try another address", addresses),
  ];
}
