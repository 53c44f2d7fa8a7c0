// The page for someone who has no host key, or who cannot reach the server.

/** @import { Child } from "../common/dom.js" */
import { el, field } from "../common/dom.js";
import { fan } from "./fan.js";
import { seatList } from "./seats.js";

/** @param {{refused?: boolean, tryKey?: (key: string) => unknown, trouble?: string}} state */
export function signIn({ refused, tryKey, trouble }) {
  /** @param {string} title @param {Child} sentence */
  const welcome = (title, sentence) =>
    el("section.hero.felt", el("div.wrap", el("div.pitch", el("h1", title), sentence), fan()));
  if (trouble) {
    const again = el("button.button.primary", { onclick: () => location.reload() }, "Try again");
    const words = [el("p", { role: "alert" }, trouble), el("div.row", again)];
    return welcome("Something is in the way", words);
  }

  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function onsubmit(event) {
    event.preventDefault();
    const given = String(new FormData(event.target).get("key")).trim();
    const seat = /\/[tc]\/[\w-]+#[\w-]+$/.exec(given);
    if (seat) location.assign(seat[0]);
    else tryKey?.(/^https?:/.test(given) ? given.slice(given.indexOf("#") + 1) : given);
  }

  const input = el("input", { name: "key", required: true, autocomplete: "off", spellcheck: "false" });
  return [
    welcome("You have found the table", el("p", "To sit down you need a link. Here is where to get one.")),
    el(
      "div.wrap.doors",
      seatList(),
      el(
        "section.panel.stack",
        el("h2", "Here to play?"),
        el("p", "Ask your referee for your seat's link, or scan its QR code from their screen."),
        el("p.soft", "Each seat has its own, so that nobody else sees your hand. You need no account."),
      ),
      el(
        "form.panel.stack",
        { onsubmit },
        el("h2", "Running the game?"),
        el("p", "Open the link that ", el("code", "fracas serve"), " printed when it started."),
        refused && el("p.notice.refusal", { role: "alert" }, "That is not this server's host key."),
        field("Or paste a link or the host key", input),
        el("div.row", el("button.button.primary", { type: "submit" }, "Let me in")),
      ),
    ),
  ];
}
