// The paste box and upload: a roster, an encounter file or the record of a fight.

/** @import { Fields, Press, Side, Typing } from "../types.js" */
/** @import { Child } from "../../common/dom.js" */
import { openDialog } from "../../common/dialogs.js";
import { check, el, field, select } from "../../common/dom.js";
import { base64 } from "../../common/files.js";
import { kept } from "../../common/kept.js";
import { counted } from "../../common/words.js";
import { once, openTable, systemCalled } from "../../home/host.js";
import { read } from "../api.js";
import { headcountOf, TABLE_COMMENT } from "../draft/encounter.js";
import { adopt } from "../draft/opening.js";
import { builder, change } from "../draft/state.js";
import { statLabel } from "../forms/schema.js";
import { rosterFound } from "./roster.js";

const TYPING_MS = 350;
const AS_WRITTEN = "";
const pasted = kept("sessionStorage", "pasted");

/**
 * With a `side`, all is a roster for it. `file` was dropped on the page, maybe `onto` one.
 * @param {Side} [side] @param {File} [file] @param {Side} [onto]
 */
export function openImport(side, file, onto = side) {
  /** @type {{side: string, encoding: string, options: Record<string, string>}} */
  const asked = { side: onto?.name.trim() ?? AS_WRITTEN, encoding: "", options: {} };
  let text = pasted.get() ?? "";
  /** @type {Fields | null} */
  let found = null;
  /** @type {string | null} */
  let trouble = null;
  /** @type {AbortController | null} */
  let reading = null;
  /** @type {number | undefined} */
  let timer;

  const dialog = openDialog(side ? `A roster for ${side.name}` : "Open or paste", content, {
    wide: true,
  });
  dialog.closed.then(() => {
    clearTimeout(timer);
    reading?.abort();
  });
  readAgain();

  function readAgain(wait = 0) {
    clearTimeout(timer);
    reading?.abort();
    reading = file || text.trim() ? new AbortController() : null;
    if (reading) timer = setTimeout(readNow, wait, reading.signal);
    else found = trouble = null;
    dialog.redraw();
  }

  /** @param {AbortSignal} signal */
  async function readNow(signal) {
    try {
      const what = file ? { file: await base64(file), encoding: asked.encoding.trim() || null } : { text };
      const options = Object.fromEntries(Object.entries(asked.options).filter(([, value]) => value));
      const how = {
        system: builder.system.id,
        as_roster: Boolean(side),
        side: asked.side || null,
        options,
        rules: { ...builder.campaign?.rules, ...builder.draft.rules },
      };
      [found, trouble] = [await read({ ...what, ...how }, { signal, seconds: 120 }), null];
      if (found?.kind === "encounter") found.settings = tableIn(file ? await file.text() : text);
    } catch (error) {
      if (signal.aborted) return;
      [found, trouble] = [null, /** @type {Error} */ (error).message];
    }
    reading = null;
    dialog.redraw();
  }

  /** @param {File | undefined} given */
  function take(given) {
    file = given;
    readAgain();
  }

  function source() {
    const oninput = (/** @type {Typing} */ { target }) => {
      text = target.value;
      pasted.set(text);
      readAgain(TYPING_MS);
    };
    const kinds = `Stat lines for ${builder.system.title}, or rows from a spreadsheet`;
    const others = side ? "." : ", or an encounter file, or the record of a fight.";
    const box = el("textarea", {
      value: text,
      rows: 6,
      spellcheck: "false",
      autofocus: true,
      oninput,
    });
    const upload = el("input", { type: "file", onchange: ({ target }) => take(target.files?.[0]) });
    const forget = { onclick: () => take(undefined) };
    return file
      ? el(
          "div.row.apart.notice",
          el("strong", file.name),
          el("button.button.small", forget, "Use something else"),
        )
      : el(
          "div.stack",
          field("Paste here", box, kinds + others),
          field(
            "Or upload a file",
            upload,
            "Text, a spreadsheet, a web page, JSON, YAML or TOML. You can drop it here.",
          ),
        );
  }

  /** Answers to what a roster cannot say. The reader's messages name them as flags. */
  function answers() {
    const answer =
      (/** @type {(value: string) => unknown} */ put) =>
      (/** @type {Typing} */ { target }) => {
        put(target.value);
        readAgain();
      };
    /** @param {string} label @param {string} flag */
    const flagged = (label, flag) => [label, " ", el("code.soft", `--${flag}`)];
    const sides = builder.draft.sides.map(({ name }) => name.trim()).filter(Boolean);
    /** @param {[string, string[]]} option */
    const option = ([name, choices]) =>
      field(
        flagged(statLabel(name), name),
        select(
          {
            value: asked.options[name] ?? "",
            onchange: answer((value) => (asked.options[name] = value)),
          },
          [["", "Work it out"], ...choices],
        ),
      );
    const onSide = { value: asked.side, onchange: answer((value) => (asked.side = value)) };
    const encoding = {
      placeholder: "Work it out",
      value: asked.encoding,
      onchange: answer((value) => (asked.encoding = value)),
    };
    return el(
      "div.row",
      { key: "answers" },
      field(flagged("Side", "side"), select(onSide, [[AS_WRITTEN, "As written"], ...sides])),
      Object.entries(builder.forms.roster_options).map(option),
      file && field(flagged("Encoding", "encoding"), el("input", encoding)),
    );
  }

  function content() {
    /** @param {() => unknown} work */
    const finish = (work) => () =>
      dialog.attempt(async () => {
        await work();
        pasted.set(null);
        dialog.close();
      });
    /** @type {Record<string, (found: Fields, press: Press, redraw: () => void) => Child>} */
    const shows = {
      roster: rosterFound,
      encounter: encounterFound,
      variant: variantFound,
      record: recordFound,
    };
    /** @param {DragEvent} event */
    const ondrop = (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      take(event.dataTransfer.files[0]);
    };
    /** @type {Press} */
    const press = (label, work, idle, beside) =>
      el(
        "div.row.end.foot",
        beside,
        el("button.button.primary", { onclick: finish(work), disabled: idle || Boolean(reading) }, label),
      );
    return el(
      "div.stack.import",
      { ondrop, "aria-busy": Boolean(reading) },
      source(),
      (trouble || found?.kind === "roster") && answers(),
      el(
        "div",
        { key: "news", role: "status" },
        trouble ? el("p.notice.refusal", trouble) : reading && !found && el("p.soft", "Reading…"),
      ),
      found && shows[found.kind](found, press, dialog.redraw),
    );
  }
}

/** @param {Fields} found @param {Press} press */
function encounterFound(found, press) {
  const { title, system, fighter = [] } = found.draft;
  return [
    el("h3", title || "An encounter"),
    el(
      "p",
      `For ${systemCalled(system)?.title}, with ${counted(headcountOf(fighter), "fighter")}. `,
      "It takes the place of that system's draft, which Undo brings back.",
    ),
    found.faults.length > 0 &&
      el(
        "p.notice.refusal",
        `It has ${counted(found.faults.length, "fault")}, which you can mend in the builder.`,
      ),
    press("Open this encounter", () =>
      adopt({ draft: found.draft, notes: found.notes, settings: found.settings }),
    ),
  ];
}

/** The table's settings, if the builder left them in the file. @param {string} text */
function tableIn(text) {
  try {
    const { table, runners } = JSON.parse(text.split(TABLE_COMMENT)[1].split("\n")[0]);
    return { table: { ...table, seed: String(table.seed) }, runners };
  } catch {
    return undefined;
  }
}

/** @param {Fields} found @param {Press} press */
function variantFound({ title, description, system, rules }, press) {
  const use = () => change((draft) => Object.assign(draft, { variant: title, rules }), "choosing a variant");
  return [
    el("h3", title),
    el("p", `A variant of ${systemCalled(system)?.title}. ${description}`),
    press("Play by it", use, system !== builder.system.id),
  ];
}

const open = once(openTable);

/** @param {Fields} found @param {Press} press @param {() => void} redraw */
function recordFound(found, press, redraw) {
  const { title, names, round, over, record } = found;
  /** @param {string} name */
  const seated = (name) => found.people.flat().includes(name);
  const seat = (/** @type {string} */ name) => (/** @type {boolean} */ on) => {
    /** @type {string[][]} */
    const others = found.people.map((/** @type {string | string[]} */ one) =>
      [one].flat().filter((other) => other !== name),
    );
    found.people = [...others.filter((one) => one.length), ...(on ? [[name]] : [])];
    redraw();
  };
  return [
    el("h3", title),
    el(
      "p",
      over
        ? "This is the record of a finished fight."
        : `This is the record of a fight, stopped in round ${round}.`,
    ),
    el(
      "fieldset.spot",
      el("legend.name", "Who gets a seat? Bots play the rest."),
      el(
        "div.row.ticks",
        names.map((/** @type {string} */ name) => check(name, seated(name), seat(name))),
      ),
    ),
    press(over ? "Open it at a table" : "Go on with it at a table", () =>
      open({ record, people: found.people, pace: null }),
    ),
  ];
}
