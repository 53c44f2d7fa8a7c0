// Taking the fight back to just before any move or ruling.

import { withCards } from "../../common/cards.js";
import { confirmed } from "../../common/dialogs.js";
import { check, el } from "../../common/dom.js";
import { ask } from "../state/table.js";

/** @import { Dialog } from "../../common/dialogs.js" */

/** @typedef {{moment: number, kind: string, fighter: string, round: number, text: string}} Moment */

const AT_A_TIME = 60;
/** @type {Record<string, string>} */
const KINDS = { move: "chooses", card: "draws", die: "rolls" };

/** @param {Moment} point */
const wordsFor = ({ text, fighter, kind }) =>
  text || (kind === "ruling" ? "A ruling." : `${fighter} ${KINDS[kind]}.`);

/** @param {Dialog} dialog */
export function rewindTab(dialog) {
  /** @type {Moment[] | null} */
  let moments = null;
  let shown = AT_A_TIME;
  let sameLuck = false;
  let pause = true;
  dialog.attempt(async () => {
    moments = (await ask("GET", "/moments")).reverse();
    dialog.redraw();
  });

  /** @param {Moment} point */
  async function rewind(point) {
    const sentence = `Everything from “${wordsFor(point)}” on will be undone.`;
    if (!(await confirmed("Rewind?", sentence, "Rewind", { danger: true }))) return;
    if (pause) await ask("PATCH", "", { paused: true });
    await ask("POST", "/rewind", { moment: point.moment, same_luck: sameLuck });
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
      check("Pause the bots afterwards", pause, (on) => (pause = on)),
      check("Keep the cards and dice that were to come", sameLuck, (on) => (sameLuck = on)),
      el("h3", "Go back to just before…"),
      el("ol.moments", moments.slice(0, shown).map(row)),
      moments.length > shown && el("button.button", { onclick: showMore }, "Earlier"),
    ];
  };
}
