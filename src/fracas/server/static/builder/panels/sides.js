// The sides, each with its fighters and the ways to add to them.

/** @import { Draft, Entry, Side, Typing } from "../types.js" */
/** @import { Child } from "../../common/dom.js" */
import { el } from "../../common/dom.js";
import { icon } from "../../common/icons.js";
import { counted, listed } from "../../common/words.js";
import { ask } from "../../home/host.js";
import { openBestiary } from "../adding/bestiary.js";
import { openCharacterMaker } from "../adding/character.js";
import { openExamples } from "../adding/examples.js";
import { addSide, enlist, headcountOf, sameName } from "../draft/encounter.js";
import { builder, change, redraw } from "../draft/state.js";
import { faultLines } from "../forms/fields.js";
import { openImport } from "../importing/dialog.js";
import { fighterCard } from "./fighters.js";
import { sideColour } from "./odds.js";

// Hundreds of cards would make typing slow.
const AT_FIRST = 30;
const shownWhole = new WeakSet();

/** @param {Side} side @param {Entry[]} entries */
function cardsOf(side, entries) {
  const faulty = new Set(builder.checked?.faults.slice(0, AT_FIRST).map(({ entry }) => entry));
  /** @param {Entry} entry @param {number} place */
  const wanted = ({ id }, place) => place < AT_FIRST || builder.unfolded.has(id) || faulty.has(id);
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
    builder.campaign &&
      el(
        "p.notice",
        builder.campaign.party.length
          ? `Against tonight's party, as it stands: ${listed(builder.campaign.party.map(({ name }) => name))}.`
          : "Nobody in the party is here to fight yet, so there are no odds. All that you do here is saved.",
      ),
    el("div.sides", builder.draft.sides.map(sidePanel)),
  );
}

/** @param {Side} side @param {number} place */
function sidePanel(side, place) {
  const { draft, forms, checked } = builder;
  const entries = draft.entries.filter((entry) => entry.side === side.id);
  const strength = headcountOf(entries.map(({ fields }) => fields));
  const fault = checked?.faults.find(
    ({ entry, field }) => field === "side" && entries.some(({ id }) => id === entry),
  );
  const twin = draft.sides.slice(0, place).some(({ name }) => sameName(name, side.name));
  const name = {
    value: side.name,
    placeholder: "Name this side",
    "aria-label": `Name of side ${place + 1}`,
    "aria-invalid": fault ? "true" : null,
    oninput: (/** @type {Typing} */ { target }) => change(() => (side.name = target.value)),
  };
  /** @param {Draft} draft */
  const disband = (draft) => {
    draft.sides = draft.sides.filter((one) => one !== side);
    draft.entries = draft.entries.filter((entry) => entry.side !== side.id);
  };
  const removal = {
    "aria-label": `Remove the side ${side.name}`,
    onclick: () => change(disband, `removing ${side.name}`),
  };
  /** @param {Child} label @param {() => unknown} onclick */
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
      draft.sides.length > (builder.campaign ? 1 : 2) &&
        el("button.button.small.quiet.round", removal, icon("close")),
    ),
    faultLines(fault ? [{ text: `The side's name: ${fault.text}` }] : []),
    twin && el("p.notice", "Another side has this name, so they fight as one."),
    entries.length ? cardsOf(side, entries) : el("p.nobody.soft", "Nobody yet."),
    el(
      "div.row.recruit",
      forms.creates && way([icon("plus"), "Make a character"], () => addCharacter(side)),
      forms.bestiary.length > 0 && way("Bestiary", () => openBestiary(side)),
      way("From an example", () => openExamples(side)),
      way("Paste a roster", () => openImport(side)),
      way("Blank sheet", () => addBlank(side)),
    ),
  );
}

/** @param {Side} side */
function addBlank(side) {
  change((draft) => {
    const entry = enlist(draft, side, { name: "Stranger" });
    builder.unfolded.add(entry.id);
    queueMicrotask(() =>
      /** @type {HTMLInputElement} */ (document.getElementById(`f${entry.id}-name`)).select(),
    );
  }, "adding a blank sheet");
}

/** @param {Side} side */
function addCharacter(side) {
  const { system, forms } = builder;
  openCharacterMaker({
    look: system.look,
    sheet: forms.sheet,
    verb: `Add to ${side.name}`,
    step: (soFar) =>
      ask("POST", "/api/builder/character", { system: system.id, rules: builder.draft.rules, ...soFar }),
    done: (fields) => change((draft) => enlist(draft, side, fields), `making ${fields.name}`),
  });
}
