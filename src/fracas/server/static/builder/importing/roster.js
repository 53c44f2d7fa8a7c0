// What the roster reader found: who to take, what it skipped, and what it assumed.

/** @import { Draft, Fields, Press, Typing } from "../types.js" */
import { check, el, field, select } from "../../common/dom.js";
import { counted } from "../../common/words.js";
import { enlist, headcountOf, sideCalled } from "../draft/encounter.js";
import { builder, change } from "../draft/state.js";
import { gist } from "../forms/gist.js";
import { openSheetForm } from "../forms/sheet.js";

// A longer roster is a book to pick from, and not a party to take whole.
const TAKEN_WHOLE = 30;
const MOST_SHOWN = 60;

/**
 * Remarks that say the same are told once, with all their places.
 * @param {string} title @param {{where: string, why: string}[]} all
 */
function remarks(title, all) {
  if (!all.length) return null;
  const places = new Map();
  for (const { where, why } of all) places.get(why)?.push(where) ?? places.set(why, [where]);
  const line = (/** @type {[string, string[]]} */ [why, at]) => el("li", why, el("span.soft", at.join(", ")));
  return el(
    "details.spot.remarks",
    { key: title, open: title === "Skipped" },
    el("summary", el("span.name", `${title} (${all.length})`)),
    el("ul.plain.scrolling", { tabindex: 0, "aria-label": title }, [...places].map(line)),
  );
}

/** @param {Fields} found @param {Press} press @param {() => void} redraw */
export function rosterFound(found, press, redraw) {
  const { skipped, assumed } = found;
  /** @type {Fields[]} */
  const fighters = found.fighters;
  found.taken ??= new Set(fighters.length <= TAKEN_WHOLE ? fighters : []);
  const { taken, sought = "" } = found;
  const matching = fighters.filter(({ name }) => String(name).toLowerCase().includes(sought.toLowerCase()));
  const take = (/** @type {Fields[]} */ those) => (/** @type {boolean} */ on) => {
    for (const one of those) on ? taken.add(one) : taken.delete(one);
    redraw();
  };
  /** @param {Fields} one */
  const edit = (one) =>
    openSheetForm({
      title: one.name,
      forms: builder.forms,
      fields: { ...one },
      common: ["name", "count", "side"],
      verb: "Done",
      save(fields) {
        for (const key of Object.keys(one)) delete one[key];
        Object.assign(one, fields);
        redraw();
      },
    });
  const line = (/** @type {Fields} */ one) => {
    const place = fighters.indexOf(one);
    const { source = "", doubts = [] } = found.origins[place] ?? {};
    const title = [
      el("strong", one.name, one.count > 1 && ` ×${one.count}`),
      " ",
      el("span.badge", one.side),
      gist(one, builder.forms.sheet),
    ];
    return el(
      "li.reading",
      { key: place },
      el(
        "div.stack",
        el(
          "div.row.apart",
          check(title, taken.has(one), take([one])),
          el("button.button.small", { "aria-label": `Edit ${one.name}`, onclick: () => edit(one) }, "Edit"),
        ),
        doubts.map((/** @type {string} */ doubt) => el("p.doubt", doubt)),
      ),
      source && el("pre", { tabindex: 0, "aria-label": `The text of ${one.name}` }, source),
    );
  };
  // Each sheet of a workbook, or each side that was named, can go to one of the draft's sides.
  const sides = [...new Set(fighters.map(({ side }) => side))];
  /** @param {string} side */
  const sideChoice = (side) => {
    const onchange = (/** @type {Typing} */ { target }) => {
      for (const one of fighters) if (one.side === side) one.side = target.value;
      redraw();
    };
    const choices = [...new Set([side, ...builder.draft.sides.map(({ name }) => name)])];
    return field(`“${side}” goes to`, select({ key: side, value: side, onchange }, choices));
  };
  const seek = (/** @type {Typing} */ { target }) => {
    found.sought = target.value;
    redraw();
  };
  /** @param {Draft} draft */
  const add = (draft) => {
    for (const { side, ...fields } of fighters.filter((one) => taken.has(one))) {
      enlist(draft, sideCalled(draft, side), fields);
    }
  };
  const all = check(
    "Take all",
    matching.every((one) => taken.has(one)),
    take(matching),
  );
  // They may be below the fold, and must not go unseen.
  const toRemarks = {
    onclick: () => /** @type {HTMLElement} */ (document.querySelector(".remarks summary")).focus(),
  };
  const counts = Object.entries({ skipped, assumed }).filter(([, notes]) => notes.length);
  const tally =
    counts.length > 0 &&
    el("button.link", toRemarks, counts.map(([word, notes]) => `${notes.length} ${word}`).join(", "));
  return [
    el("div.row.apart", { key: "found" }, el("h3", `Found ${fighters.length}`), matching.length > 1 && all),
    fighters.length > TAKEN_WHOLE &&
      field("Find by name", el("input", { type: "search", value: sought, oninput: seek })),
    sides.length > 1 && sides.length < 10 && el("div.row", sides.map(sideChoice)),
    fighters.length > 0 && el("ul.plain.choices", matching.slice(0, MOST_SHOWN).map(line)),
    matching.length > MOST_SHOWN &&
      el("p.soft", `And ${matching.length - MOST_SHOWN} more. Find them by name.`),
    remarks("Skipped", skipped),
    remarks("Assumed", assumed),
    press(
      `Add ${counted(headcountOf([...taken]), "fighter")}`,
      () => change(add, "adding a roster"),
      !taken.size,
      tally,
    ),
  ];
}
