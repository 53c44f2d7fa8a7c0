// The next fight: the referee names the rest, sees who comes through it, and goes to the builder.

import { fieldGrid } from "../../builder/forms/fields.js";
import { resolved } from "../../builder/forms/schema.js";
import { spotsOf } from "../../builder/forms/spots.js";
import { openDialog } from "../../common/dialogs.js";
import { el, field, select } from "../../common/dom.js";
import { base64 } from "../../common/files.js";
import { icon } from "../../common/icons.js";
import { kept } from "../../common/kept.js";
import { ask, nearSide, table } from "../state/table.js";
import { restQuestion, survivors } from "./survivors.js";

/** @import { Props } from "../../common/dom.js" */
/** @import { Rested } from "./survivors.js" */

const TYPING_MS = 200;
const [IN_THE_BUILDER, A_FILE] = ["", "file"];
const STYLES = ["/static/builder/forms.css", "/static/table/afterwards/next-fight.css"];

export async function openNextFight() {
  const offer = await ask("GET", "/next");
  const schema = resolved(offer.rest);
  const asked = {
    // Players who were beaten may still wake and go on.
    side: table.view.table.seats.length ? nearSide() : offer.side,
    rest: {},
    foes: IN_THE_BUILDER,
    file: /** @type {File | null | undefined} */ (null),
    replace: "",
    answers: /** @type {number[]} */ ([]),
    atRandom: false,
  };
  /** @type {Rested | null} */
  let found = null;
  let trouble = "";
  /** @type {AbortController | null} */
  let working = null;
  let timer = 0;

  const dialog = openDialog("The next fight", content, { wide: true });
  dialog.closed.then(stop);
  change({});

  function stop() {
    clearTimeout(timer);
    working?.abort();
  }

  /** @param {Partial<typeof asked>} changes */
  function change(changes, wait = 0) {
    Object.assign(asked, changes);
    stop();
    working = new AbortController();
    timer = setTimeout(work, wait, working.signal);
    dialog.redraw();
  }

  /** @param {AbortSignal} signal */
  async function work(signal) {
    const { side, rest, foes, file, replace, answers, atRandom } = asked;
    try {
      const against = foes === A_FILE ? { file: file && (await base64(file)) } : { example: foes || null };
      const body = {
        side,
        rest,
        ...against,
        replace: replace || null,
        answers,
        at_random: atRandom,
        manual: table.view.table.manual,
      };
      [found, trouble] = [await ask("POST", "/next", body, { signal }), ""];
    } catch (error) {
      if (signal.aborted) return;
      trouble = /** @type {Error} */ (error).message;
    }
    working = null;
    dialog.redraw();
    const next = document.querySelector(".next-fight .options button, .next-fight .onward");
    if (answers.length && next instanceof HTMLElement) next.focus();
  }

  // Another rest, or other fighters, may be asked other questions.
  /** @param {Partial<typeof asked>} changes @param {number} [wait] */
  function afresh(changes, wait) {
    change({ ...changes, answers: [], atRandom: false }, wait);
  }

  function restForm() {
    /** @param {any} rest */
    const set = (rest) => afresh({ rest }, TYPING_MS);
    const spots = spotsOf({ schema, id: "rest", path: "", value: asked.rest, faults: [], set });
    const side = select(
      { value: asked.side, onchange: ({ target }) => afresh({ side: target.value }) },
      offer.sides,
    );
    return [
      field("Who goes on", side),
      spots.length > 0 && el("section.stack.rest", el("h3", "The rest"), fieldGrid(spots)),
    ];
  }

  function foesForm() {
    const ways = [
      [IN_THE_BUILDER, "Pick them in the builder"],
      [A_FILE, "From an encounter file…"],
      ...offer.examples.map((/** @type {{name: string, title: string}} */ { name, title }) => [
        name,
        `Example: ${title}`,
      ]),
    ];
    /** @type {Props<HTMLSelectElement>} */
    const way = {
      value: asked.foes,
      onchange: ({ target }) => change({ foes: target.value, file: null, replace: "" }),
    };
    /** @type {Props<HTMLInputElement>} */
    const upload = {
      type: "file",
      onchange: ({ target }) => change({ file: target.files?.[0], replace: "" }),
    };
    /** @type {Props<HTMLSelectElement>} */
    const replace = { value: asked.replace, onchange: ({ target }) => change({ replace: target.value }) };
    return el(
      "div.stack",
      { key: "foes" },
      field("Their foes", select(way, ways)),
      asked.foes === A_FILE && field("The file", el("input", upload), "It may list only foes."),
      found &&
        found.sides.length > 1 &&
        field("In the place of", select(replace, [["", "Their own side, if it is there"], ...found.sides])),
    );
  }

  function account() {
    if (trouble) return el("p.notice.refusal", trouble.split("\n")[0]);
    if (!found) return null;
    /** @param {number} place */
    const answer = (place) => working || change({ answers: [...asked.answers, place] });
    if (found.question) return restQuestion(found, answer, () => change({ atRandom: true }));
    const chose = asked.answers.length > 0 || asked.atRandom;
    return survivors(found, chose && (() => afresh({})));
  }

  function toBuilder() {
    if (!found) return;
    const { id, seats, title, manual, hints, pace } = table.view.table;
    const { runners, veiled } = table.view.table;
    const people = { seats: seats.map((seat) => seat.fighters), runners };
    const notes = [`After ${title} and a rest:`, ...found.account.map(({ text }) => text), ...found.notes];
    const settings = { manual, hints, pace, follows: id, veiled: veiled.length > 0 };
    const prepared = { encounter: found.encounter, people, notes, settings };
    if (!kept("sessionStorage", "prepared").set(prepared)) {
      throw new Error("This browser must store site data to take the survivors to the builder.");
    }
    location.assign("/build");
  }

  function content() {
    const ready = !working && !trouble && found?.encounter && (asked.foes !== A_FILE || asked.file);
    const onward = { disabled: !ready, onclick: () => dialog.attempt(toBuilder) };
    return [
      STYLES.map((href) => el("link", { key: href, rel: "stylesheet", href })),
      el(
        "div.next-fight",
        el("div.stack", restForm(), foesForm()),
        el("div.stack.account", { role: "status", "aria-busy": Boolean(working) }, account()),
        el(
          "div.row.end.foot",
          el("button.button.primary.onward", onward, "On to the builder", icon("forward")),
        ),
      ),
    ];
  }
}
