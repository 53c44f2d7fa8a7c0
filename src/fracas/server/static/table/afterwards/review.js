// The viewer's costliest decisions, each with a way to try it again.

import { withCards } from "../../common/cards.js";
import { openDialog } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { icon } from "../../common/icons.js";
import { capital } from "../../common/words.js";
import { ask } from "../state/table.js";

/**
 * @typedef {{moment: number, round: number, fighter: string, played: string, better: string,
 *   cost: number, why: string}} Mistake
 */

export function openReview() {
  /** @type {{mistakes: Mistake[], retry: boolean} | null} */
  let found = null;
  const leaving = new AbortController();

  /** @param {number} moment */
  async function retry(moment) {
    const { id, token } = await ask("POST", "/retry", { moment });
    location.assign(`/t/${id}#${token}`);
  }

  /** @param {Mistake} mistake */
  const card = ({ moment, round, fighter, played, better, cost, why }) =>
    el(
      "section.stack.mistake",
      el("h3", `Round ${round}, ${fighter}: `, el("b", `${Math.round(cost * 100)} wins in 100 lost`)),
      el(
        "p",
        "You played ",
        el("strong", withCards(played)),
        ". Better was ",
        el("strong", withCards(better)),
        ".",
      ),
      el("p.soft", withCards(capital(why))),
      found?.retry &&
        el(
          "div.row",
          el(
            "button.button.small",
            { onclick: () => dialog.attempt(() => retry(moment)) },
            icon("again"),
            "Try it again from here",
          ),
        ),
    );

  const dialog = openDialog("Your costliest decisions", () => {
    if (!found) return el("p.soft", { role: "status" }, "Playing your choices out…");
    return [
      found.mistakes.length
        ? found.mistakes.map(card)
        : el("p", "None cost you more than luck could explain."),
      el(
        "p.soft",
        "Each is judged on what you knew then, with bots playing on, and not on the luck that followed.",
      ),
    ];
  });
  dialog.closed.then(() => leaving.abort());
  dialog.attempt(async () => {
    found = await ask("GET", "/review", undefined, { signal: leaving.signal, seconds: 120 }).catch(
      (error) => {
        if (!leaving.signal.aborted) throw error;
      },
    );
    dialog.redraw();
  });
}
