// Past fights, with their results, their replays and the referee's notes.

import { withCards } from "../common/cards.js";
import { attempt, openDialog } from "../common/dialogs.js";
import { el, field, oneLineForm } from "../common/dom.js";
import { capital } from "../common/words.js";
import { openSettling } from "./recovery.js";
import { ask, button, campaign, isReferee, tableLink } from "./state.js";

/** @import { Fight } from "./state.js" */

/** @type {Fight[]} */
let fights = [];
let fetchedFor = "";

async function fetchPage(skip = 0) {
  fights = [...fights.slice(0, skip), ...(await ask("GET", `/journal?skip=${skip}`)).fights];
  campaign.redraw();
}

/** @param {Fight} fight */
function openNotes(fight) {
  openDialog(fight.title, (dialog) => {
    /** @param {Record<string, string>} typed */
    const save = async ({ notes }) => {
      Object.assign(fight, await ask("PATCH", `/fights/${fight.table}`, { notes, version: fight.version }));
      campaign.redraw();
      dialog.close();
    };
    const box = el("textarea", { name: "notes", rows: 7, value: fight.notes });
    return oneLineForm(
      (typed) => dialog.attempt(() => save(typed)),
      "Save",
      el("div.field.long", field("Notes, which only you see", box)),
    );
  });
}

/** @param {Fight} fight */
function entry(fight) {
  const { table, title, created, result, account, notes, settled } = fight;
  const ending = !result ? "Unfinished" : result.winner ? `Won by ${result.winner}` : capital(result.outcome);
  return el(
    "li.panel.stack",
    { key: table },
    el("h3", title),
    el(
      "p.soft",
      `${ending} · ${new Date(created * 1000).toLocaleDateString(undefined, { dateStyle: "medium" })}`,
    ),
    account.length > 0 &&
      el(
        "ul.account",
        account.map((text) => el("li", withCards(text))),
      ),
    notes && el("p.notice", notes),
    el(
      "div.row",
      el("a.button.small", { href: tableLink(table) }, result ? "Look back" : "Go to the table"),
      isReferee() && button("Notes", () => openNotes(fight)),
      isReferee() && result && !settled && button("Write it on the sheets", () => openSettling(fight)),
    ),
  );
}

export function journal() {
  const { fights: all, latest } = campaign.view;
  const now = JSON.stringify([all, latest?.result]);
  if (now !== fetchedFor) attempt(fetchPage);
  fetchedFor = now;
  return [
    !all.length && el("p.soft", "No fights yet."),
    el("ul.plain.cards", fights.map(entry)),
    fights.length > 0 &&
      fights.length < all.length &&
      el(
        "div.row",
        button("Earlier", () => fetchPage(fights.length)),
      ),
  ];
}
