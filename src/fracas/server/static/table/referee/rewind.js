// Taking the fight back to just before any move or ruling, and putting right a mistyped card.

import { cardGrid } from "../../common/card-grid.js";
import { inMove, withCards } from "../../common/cards.js";
import { confirmed, openDialog } from "../../common/dialogs.js";
import { check, el, field } from "../../common/dom.js";
import { ask } from "../state/table.js";
import { form } from "./form.js";

/** @import { Dialog } from "../../common/dialogs.js" */

/** @typedef {{moment: number, kind: string, fighter: string, round: number, text: string,
 *   act: string | null}} Moment */

const AT_A_TIME = 60;
/** @type {Record<string, string>} */
const KINDS = { move: "chooses", card: "draws", die: "rolls" };

/** @param {Moment} point */
function wordsFor({ text, fighter, kind, act }) {
  if (!act) return text || (kind === "ruling" ? "A ruling." : `${fighter} ${KINDS[kind]}.`);
  return `${fighter} ${KINDS[kind]}${kind === "move" ? ":" : ""} ${inMove(act)}`;
}

/** @param {Moment} point @param {() => unknown} done */
function openCorrection({ moment, kind, act, fighter }, done) {
  openDialog(`${fighter}'s ${act ? inMove(act) : kind} was really…`, (dialog) => {
    /** @param {string} outcome */
    const correct = async (outcome) => {
      await ask("POST", "/corrections", { moment, outcome, at_most_lost: 0 }).catch(async (refusal) => {
        if (refusal.code !== "conflict") throw refusal;
        if (!(await confirmed("Replace it?", refusal.message, "Replace it", { danger: true }))) return;
        await ask("POST", "/corrections", { moment, outcome });
      });
      dialog.close();
      await done();
    };
    if (kind === "card") return cardGrid((card) => dialog.attempt(() => correct(card)));
    const number = el("input", { name: "die", type: "number", min: 1, required: true });
    return form(dialog, ({ die }) => correct(die), "Replace", field("The die showed", number));
  });
}

/** @param {Dialog} dialog */
export function rewindTab(dialog) {
  /** @type {Moment[] | null} */
  let moments = null;
  let shown = AT_A_TIME;
  let sameLuck = false;
  let pause = true;
  const load = () =>
    dialog.attempt(async () => {
      moments = (await ask("GET", "/moments")).reverse();
      dialog.redraw();
    });
  load();

  /** The real cards and dice, each fighter's together. @param {Moment[]} all */
  function entered(all) {
    const typed = all.filter(({ kind }) => kind === "card" || kind === "die").reverse();
    /** @param {Moment} point */
    const chip = (point) =>
      el(
        "button.button.small",
        { onclick: () => openCorrection(point, load) },
        withCards(point.act ? inMove(point.act) : "?"),
      );
    /** @param {string} name */
    const own = (name) =>
      el("div.row", el("b", name), typed.filter(({ fighter }) => fighter === name).map(chip));
    return (
      typed.length > 0 &&
      el(
        "details",
        el("summary", "Replace a mistyped card or die"),
        el(
          "div.stack",
          el("p.soft", "Tap the wrong one. All that still follows is kept. A ? is a player's secret."),
          [...new Set(typed.map(({ fighter }) => fighter))].map(own),
        ),
      )
    );
  }

  /** @param {Moment} point */
  async function rewind(point) {
    const sentence = `Everything from “${wordsFor(point)}” on will be undone.`;
    if (!(await confirmed("Rewind?", sentence, "Rewind", { danger: true }))) return;
    await ask("POST", "/rewind", { moment: point.moment, same_luck: sameLuck, pause });
    dialog.close();
  }

  function showMore() {
    shown += AT_A_TIME * 4;
    dialog.redraw();
  }

  /** @param {Moment} point */
  const row = (point) =>
    el(
      "li",
      el(
        "button",
        { onclick: () => dialog.attempt(() => rewind(point)) },
        el("span.soft", `Round ${point.round}`, point.fighter && ` · ${point.fighter}`),
        el("span", withCards(wordsFor(point))),
      ),
    );

  return () => {
    if (!moments?.length) return el("p.soft", moments ? "Nobody has moved yet." : "Looking back…");
    return [
      entered(moments),
      check("Pause the bots afterwards", pause, (on) => (pause = on)),
      check("Keep the cards and dice that were to come", sameLuck, (on) => (sameLuck = on)),
      el("h3", "Go back to just before…"),
      el("ol.moments", moments.slice(0, shown).map(row)),
      moments.length > shown && el("button.button", { onclick: showMore }, "Earlier"),
    ];
  };
}
