// A system's lessons, to choose from.

import { openDialog } from "./dialogs.js";
import { el } from "./dom.js";
import { icon } from "./icons.js";
import { kept } from "./kept.js";
import { isDone } from "./places.js";

/** The page that a lesson leads back to. */
export const cameFrom = kept("sessionStorage", "lesson-from");

/**
 * @param {Record<string, any>} system
 * @param {(lesson: string) => Promise<{id: string, token: string}>} open
 */
export function openLessons(system, open) {
  /** @type {{name: string, title: string}[]} */
  const lessons = system.lessons;
  const next = lessons.find(({ name }) => !isDone(system.id, name));
  openDialog(`Learn ${system.title}`, (dialog) => {
    /** @param {string} name */
    const begin = async (name) => {
      const { id, token } = await open(name);
      cameFrom.set(location.pathname + location.hash);
      location.assign(`/t/${id}#${token}`);
    };
    /** @param {(typeof lessons)[0]} lesson @param {number} place */
    const line = (lesson, place) => {
      const done = isDone(system.id, lesson.name);
      const props = {
        class: lesson === next && "primary",
        "aria-label": `${done ? "Again" : "Start"}: ${lesson.title}`,
        onclick: () => dialog.attempt(() => begin(lesson.name)),
      };
      return el(
        "li",
        el("span", `${place + 1}. ${lesson.title} `, done && icon("tick")),
        el("button.button.small", props, done ? "Again" : "Start"),
      );
    };
    return [
      el("p.soft", "Each is one idea, and takes a minute or two."),
      el("ol.plain.choices", lessons.map(line)),
    ];
  });
}
