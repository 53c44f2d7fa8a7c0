// The encounter builder. Every change of the draft redraws the page from `builder`.

/** @import { Icon, Typing } from "./types.js" */
import { attempt, openDialog } from "../common/dialogs.js";
import { el, patch, select } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { lookStyle } from "../common/look.js";
import { emblemOf, enter, examplesOf, host } from "../home/host.js";
import { read } from "./api.js";
import { checkSoon } from "./draft/checking.js";
import { adopt, showAsked, showLatest, showPrepared, showSystem } from "./draft/opening.js";
import { builder, change, nextStep, onChange, step } from "./draft/state.js";
import { faultLines } from "./forms/fields.js";
import { openImport } from "./importing/dialog.js";
import { takeDrops } from "./importing/dropping.js";
import { launchBar, saveEncounter, saveSheets, tablePanel } from "./panels/launch.js";
import { oddsPanel } from "./panels/odds.js";
import { rulesPanel } from "./panels/rules.js";
import { sidePanels } from "./panels/sides.js";

/** @param {string} place */
const faultsAt = (place) => builder.checked?.faults.filter(({ at }) => at === place) ?? [];

function heading() {
  const { draft, system } = builder;
  const faults = faultsAt("heading").filter(({ field }) => field);
  /** @param {"title" | "description"} key @param {string} label @param {string} placeholder */
  const words = (key, label, placeholder) => ({
    value: draft[key],
    placeholder,
    "aria-label": label,
    "aria-invalid": faults.some(({ field }) => field === key) ? "true" : null,
    oninput: (/** @type {Typing} */ { target }) => change(() => (draft[key] = target.value)),
  });
  const systems = {
    "aria-label": "System",
    value: system.id,
    onchange: (/** @type {Typing} */ { target }) => attempt(() => showSystem(target.value)),
  };
  /** @param {Icon} name @param {string} label @param {() => unknown} onclick @param {object} [props] */
  const tool = (name, label, onclick, props) =>
    el("button.button.small", { key: label, onclick, ...props }, icon(name), label);
  /** @param {"undo" | "redo"} way @param {string} label */
  const stepper = (way, label) => {
    const title = nextStep(way) && `${label} ${nextStep(way)}`;
    return title && tool(way, label, () => step(way), { title, "aria-label": title, "data-repeats": true });
  };
  const leave = async () => {
    await builder.keeper.flush?.();
    location.assign(builder.campaign?.link ?? "/");
  };
  return el(
    "section.banner.cloth.felt",
    { id: "heading", style: lookStyle(system.look) },
    el(
      "div.wrap",
      el("span.watermark", { "aria-hidden": true, "data-emblem": emblemOf(system) }),
      el(
        "div.row",
        el("h1", "An encounter for"),
        builder.campaign
          ? tool("back", builder.campaign.title, leave)
          : select(
              systems,
              host.systems.map(({ id, title }) => [id, title]),
            ),
      ),
      el("textarea.inscribed.title", { rows: 1, ...words("title", "Title", "Name this fight") }),
      el("textarea.inscribed", {
        rows: 1,
        ...words("description", "Description", "Set the scene in a line or two"),
      }),
      faultLines(faults),
      el(
        "div.row.tools",
        tool("plus", "New", openNew),
        tool("copy", "Open or paste", () => openImport()),
        tool("download", "Download", saveEncounter),
        tool("download", "Sheets as CSV", saveSheets),
        stepper("undo", "Undo"),
        stepper("redo", "Redo"),
      ),
    ),
  );
}

function openNew() {
  const { system } = builder;
  openDialog("Start from", (dialog) => {
    /** @param {string} title @param {string} sentence @param {() => any} find */
    const line = (title, sentence, find) => {
      const onclick = () =>
        dialog.attempt(async () => {
          const found = await find();
          // An example's first side is its heroes, whose place a campaign's party takes.
          const [{ side: heroes } = { side: "" }] = builder.campaign ? (found.draft.fighter ?? []) : [];
          found.draft.fighter = found.draft.fighter?.filter(
            (/** @type {{side: string}} */ { side }) => side !== heroes,
          );
          await adopt(found);
          dialog.close();
        });
      const start = el("button.button.small", { "aria-label": `Start from ${title}`, onclick }, "Start");
      return el("li", el("div", el("strong", title), el("p.soft", sentence)), start);
    };
    return el(
      "ul.plain.choices",
      line("An empty table", "Two sides, and nobody on them.", () => ({
        draft: { system: system.id },
      })),
      examplesOf(system).map(({ name, title, description }) =>
        line(title, description, () => read({ example: name })),
      ),
    );
  });
}

function notes() {
  const { notes } = builder.draft;
  const dismiss = { onclick: () => change((draft) => (draft.notes = [])) };
  return [
    builder.unsaved && el("p.notice.refusal", { role: "alert" }, builder.unsaved),
    notes.length > 0 &&
      el(
        "div.notice.stack.notes",
        { key: "notes" },
        notes.map((note) => el("p", note)),
        el("div.row", el("button.button.small", dismiss, "Got it")),
      ),
  ];
}

enter(async (page) => {
  const asked = new URLSearchParams(location.search);
  onChange(() => {
    checkSoon();
    document.title = `${builder.draft.title || "Builder"} · Fracas`;
    patch(
      page,
      heading(),
      el(
        "div.wrap.columns",
        el("div.stack.work", notes(), sidePanels(), rulesPanel()),
        el("div.stack.aside", oddsPanel(), tablePanel()),
      ),
      launchBar(),
    );
  });
  if (host.campaign) await showPrepared(host.campaign, asked.get("encounter"));
  else await attempt(() => showAsked(asked));
  if (!builder.draft) await showLatest();
  for (const event of ["storage", "pageshow", "focus"])
    addEventListener(event, () => builder.keeper.catchUp?.());
  takeDrops();
  if (asked.has("open")) openImport();
});
