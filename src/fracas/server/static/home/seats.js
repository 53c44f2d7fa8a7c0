// The way back to the seats and campaigns that this browser has been in.

import { el } from "../common/dom.js";
import { knownPlaces } from "../common/places.js";

export function seatList() {
  /** @param {import("../common/places.js").Place} place */
  const line = ({ link, title, as }) =>
    el(
      "li",
      el("div", el("strong", title), el("p.soft", `As ${as}`)),
      el("a.button.small.primary", { href: link, "aria-label": `Go back to ${title}` }, "Go back"),
    );
  const places = knownPlaces();
  return (
    places.length > 0 &&
    el("section.panel.stack", el("h2", "Your seats"), el("ul.plain.choices", places.map(line)))
  );
}
