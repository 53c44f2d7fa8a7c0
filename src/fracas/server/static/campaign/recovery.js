// Writing a fight on the sheets, and resting. The referee sees each before it is done.

import { fieldGrid } from "../builder/forms/fields.js";
import { resolved } from "../builder/forms/schema.js";
import { spotsOf } from "../builder/forms/spots.js";
import { withCards } from "../common/cards.js";
import { openDialog } from "../common/dialogs.js";
import { check, el } from "../common/dom.js";
import { restQuestion } from "../table/afterwards/survivors.js";
import { differences } from "./characters.js";
import { ask, campaign, send } from "./state.js";

/** @import { Fields, Fight } from "./state.js" */

/** @param {any[]} written */
const account = (written) =>
  el(
    "ul.account",
    written.map((one) => el("li", withCards(one.text), el("span.soft", differences(one)))),
  );

/** @param {Fight} fight */
export async function openSettling({ table, title }) {
  const { written } = await ask("POST", `/fights/${table}/settle`, { preview: true });
  openDialog(`After ${title}`, (dialog) => {
    const write = () => dialog.attempt(() => send("POST", `/fights/${table}/settle`).then(dialog.close));
    return [
      account(written),
      el("p.soft", "Each change is listed with its character, and can be taken back."),
      el("div.row.end", el("button.button.primary", { onclick: write }, "Write it")),
    ];
  });
}

export function openRest() {
  const schema = resolved(campaign.about.rest);
  const { characters, rests, latest } = campaign.view;
  const living = characters.filter(({ status }) => status === "active" || status === "down");
  const usual = living.filter(({ tonight }) => tonight !== "away").map(({ id }) => id);
  /** @type {{rest: Fields, characters: string[] | null, answers: number[], at_random: boolean, manual: boolean}} */
  const asked = { rest: {}, characters: null, answers: [], at_random: false, manual: false };
  /** @type {any} */
  let found = null;

  /** @param {Partial<typeof asked>} changes */
  function change(changes) {
    const sent = JSON.stringify(Object.assign(asked, { answers: [], at_random: false }, changes));
    found = null;
    dialog.redraw();
    return dialog.attempt(async () => {
      const reply = await ask("POST", "/rest", { ...asked, preview: true });
      if (sent === JSON.stringify(asked)) found = reply;
      dialog.redraw();
    });
  }

  const dialog = openDialog("A rest", () => {
    const chosen = asked.characters ?? usual;
    /** @param {string} id */
    const tick = (id) => (/** @type {boolean} */ on) =>
      change({ characters: [...chosen.filter((one) => one !== id), ...(on ? [id] : [])] });
    const spots = spotsOf({
      schema,
      id: "rest",
      path: "",
      value: asked.rest,
      faults: [],
      set: (rest) => change({ rest }),
    });
    const take = () =>
      dialog.attempt(() => send("POST", "/rest", { ...asked, after: rests }).then(dialog.close));
    /** @param {number} place */
    const answer = (place) => change({ answers: [...asked.answers, place] });
    return [
      latest?.result &&
        !latest.settled &&
        el("p.notice.refusal", `${latest.title} is not on the sheets yet. Write it first.`),
      fieldGrid(spots),
      el(
        "div.picks",
        living.map(({ id, sheet }) => check(sheet.name, chosen.includes(id), tick(id))),
      ),
      check("Any cards are real ones, and I will say what came up", asked.manual, (manual) =>
        change({ manual }),
      ),
      el(
        "div.stack",
        { role: "status" },
        found?.question &&
          restQuestion(found, answer, () => change({ answers: asked.answers, at_random: true })),
        found?.written && [
          found.said.length > 0 && el("p.soft", withCards(found.said.join(" "))),
          account(found.written),
        ],
      ),
      el(
        "div.row.end.foot",
        el("button.button.primary", { disabled: !found?.written, onclick: take }, "Take the rest"),
      ),
    ];
  });
  change({});
}
