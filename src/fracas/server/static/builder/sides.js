// The sides, each with its fighters and the ways to add to them.

import { el } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { counted } from "../common/words.js";
import { openBestiary } from "./bestiary.js";
import { openBringing } from "./bringing.js";
import { addSide, bench, change, enlist, redraw, sameName, strengthOf } from "./draft.js";
import { openExamples } from "./examples.js";
import { fighterCard, unfold } from "./fighters.js";
import { faultLines } from "./forms.js";
import { openMaking } from "./making.js";
import { sideColour } from "./odds.js";

// Hundreds of cards would make typing slow.
const AT_FIRST = 30;
const shownWhole = new WeakSet();

function cardsOf(side, entries) {
  const faulty = new Set(bench.verdict?.faults.slice(0, AT_FIRST).map(({ entry }) => entry));
  const wanted = ({ id }, place) => place < AT_FIRST || bench.unfolded.has(id) || faulty.has(id);
  const shown = shownWhole.has(side) ? entries : entries.filter(wanted);
  const showAll = () => {
    shownWhole.add(side);
    redraw();
  };
  const more = entries.length - shown.length;
  return [
    el("ul.plain.fighters", shown.map(fighterCard)),
    more > 0 && el("button.link", { onclick: showAll }, `Show ${more} more`),
  ];
}

export function sidePanels() {
  const another = { onclick: () => change(addSide) };
  return el(
    "section.stack",
    { "aria-labelledby": "who" },
    el(
      "header.row.apart",
      el("h2", { id: "who" }, "Who fights"),
      el("button.button.small", another, icon("plus"), "Another side"),
    ),
    el("div.sides", bench.draft.sides.map(sidePanel)),
  );
}

function sidePanel(side, place) {
  const { draft, forms, verdict } = bench;
  const entries = draft.entries.filter((entry) => entry.side === side.id);
  const strength = strengthOf(entries.map(({ fields }) => fields));
  const fault = verdict?.faults.find(
    ({ entry, field }) => field === "side" && entries.some(({ id }) => id === entry),
  );
  const twin = draft.sides.slice(0, place).some(({ name }) => sameName(name, side.name));
  const name = {
    value: side.name,
    placeholder: "Name this side",
    "aria-label": `Name of side ${place + 1}`,
    "aria-invalid": fault ? "true" : null,
    oninput: ({ target }) => change(() => (side.name = target.value)),
  };
  const disband = (draft) => {
    draft.sides = draft.sides.filter((one) => one !== side);
    draft.entries = draft.entries.filter((entry) => entry.side !== side.id);
  };
  const removal = {
    "aria-label": `Remove the side ${side.name}`,
    onclick: () => change(disband, `removing ${side.name}`),
  };
  const way = (label, onclick) => el("button.button.small", { onclick }, label);
  return el(
    "div.side.panel",
    {
      key: side.id,
      id: `side-${side.id}`,
      role: "group",
      "aria-label": side.name,
      style: sideColour(side.name),
    },
    el(
      "header",
      el("input.inscribed", name),
      el("span.soft", counted(strength, "fighter")),
      draft.sides.length > 2 && el("button.button.small.quiet.round", removal, icon("close")),
    ),
    faultLines(fault ? [{ text: `The side's name: ${fault.text}` }] : []),
    twin && el("p.notice", "Another side has this name, so they fight as one."),
    entries.length ? cardsOf(side, entries) : el("p.nobody.soft", "Nobody yet."),
    el(
      "div.row.recruit",
      forms.creates && way([icon("plus"), "Make a character"], () => openMaking(side)),
      forms.bestiary.length > 0 && way("Bestiary", () => openBestiary(side)),
      way("From an example", () => openExamples(side)),
      way("Paste a roster", () => openBringing(side)),
      way("Blank sheet", () => addBlank(side)),
    ),
  );
}

function addBlank(side) {
  let entry;
  change((draft) => (entry = enlist(draft, side, { name: "Stranger" })), "adding a blank sheet");
  unfold(entry);
  document.getElementById(`f${entry.id}-name`).select();
}
