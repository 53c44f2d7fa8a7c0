// A lesson: the one thing to do, and then what came of doing it.

import { withCards } from "../../common/cards.js";
import { attempt } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { icon } from "../../common/icons.js";
import { cameFrom } from "../../common/lessons.js";
import { noteDone } from "../../common/places.js";
import { checkLine } from "../state/live.js";
import { ask, table } from "../state/table.js";

/** @import { View } from "../state/types.js" */

export function coach() {
  const { lesson } = table.view;
  if (!lesson || lesson.verdict) return null;
  const step = lesson.steps > 1 && el("span.whose", `${lesson.step} of ${lesson.steps}`);
  return el("p.coach", { key: "coach", role: "status" }, step, " ", withCards(lesson.say));
}

/** @param {NonNullable<View["lesson"]>} lesson */
export function verdict({ id, name, verdict, finished, next }) {
  if (finished) noteDone(table.system.id, name);
  const goOn = () => attempt(() => ask("POST", "/lesson", { seen: id }).then(checkLine));
  const label = !verdict?.right ? "Take it back" : finished ? `Next: ${next}` : "Go on";
  const leave = { class: !next && "primary", href: cameFrom.get() ?? "/" };
  return [
    el(
      "p.prompt.verdict",
      { role: "status" },
      el("span.whose", verdict?.right ? (finished ? "Lesson done" : "Right") : "Not quite"),
      " ",
      withCards(verdict?.text ?? ""),
    ),
    el(
      "div.buttons",
      (!finished || next) &&
        el("button.button.primary", { onclick: goOn }, icon(verdict?.right ? "forward" : "undo"), label),
      finished && el("a.button", leave, next ? "Stop here" : "That was the last one"),
    ),
  ];
}
