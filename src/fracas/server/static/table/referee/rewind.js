// Taking the fight back to just before any move or ruling.

import { withCards } from "../../common/cards.js";
import { confirmed } from "../../common/dialogs.js";
import { check, el } from "../../common/dom.js";
import { ask } from "../table.js";

const AT_A_TIME = 60;
const KINDS = { move: "chooses", card: "draws", die: "rolls" };

const wordsFor = ({ text, fighter, kind }) =>
  text || (kind === "ruling" ? "A ruling." : `${fighter} ${KINDS[kind]}.`);

export function rewindTab(dialog) {
  let moments = null;
  let shown = AT_A_TIME;
  let sameLuck = false;
  let pause = true;
  dialog.attempt(async () => {
    moments = (await ask("GET", "/moments")).toReversed();
    dialog.redraw();
  });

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
