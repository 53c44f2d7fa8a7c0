// The encounter builder. Every change of the draft redraws the page from `bench`.

import { attempt, openDialog } from "../common/dialogs.js";
import { el, patch, select } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { lookStyle } from "../common/look.js";
import { emblemOf, enter, examplesOf, host } from "../home/host.js";
import { openBringing } from "./bringing.js";
import { takeDrops } from "./dropping.js";
import { bench, change, onChange, undo, undoable } from "./draft.js";
import { faultLines } from "./forms.js";
import { judgeSoon } from "./judging.js";
import { launchBar, saveEncounter, saveSheets, tablePanel } from "./launching.js";
import { oddsPanel } from "./odds.js";
import { adopt, read, showAsked, showLatest, showSystem } from "./opening.js";
import { sidePanels } from "./sides.js";
import { switchForm } from "./switches.js";

const faultsAt = (place) => bench.verdict?.faults.filter(({ at }) => at === place) ?? [];

function heading() {
  const { draft, system } = bench;
  const faults = faultsAt("heading").filter(({ field }) => field);
  const words = (key, label, placeholder) => ({
    value: draft[key],
    placeholder,
    "aria-label": label,
    "aria-invalid": faults.some(({ field }) => field === key) ? "true" : null,
    oninput: ({ target }) => change(() => (draft[key] = target.value)),
  });
  const systems = {
    "aria-label": "System",
    value: system.id,
    onchange: ({ target }) => attempt(() => showSystem(target.value)),
  };
  const tool = (name, label, onclick, props) =>
    el("button.button.small", { key: label, onclick, ...props }, icon(name), label);
  const undone = undoable() && `Undo ${undoable()}`;
  return el(
    "section.banner.cloth.felt",
    { id: "heading", style: lookStyle(system.look) },
    el(
      "div.wrap",
      el("span.watermark", { "aria-hidden": true, "data-emblem": emblemOf(system) }),
      el(
        "div.row",
        el("h1", "An encounter for"),
        select(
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
        tool("copy", "Open or paste", () => openBringing()),
        tool("download", "Download", saveEncounter),
        tool("download", "Sheets as CSV", saveSheets),
        undone && tool("undo", "Undo", undo, { title: undone, "aria-label": undone }),
      ),
    ),
  );
}

function openNew() {
  const { system } = bench;
  openDialog("Start from", (dialog) => {
    const line = (title, sentence, find) => {
      const onclick = () => dialog.attempt(async () => (await adopt(await find()), dialog.close()));
      const start = el(
        "button.button.small",
        { "aria-label": `Start from ${title}`, onclick },
        "Start",
      );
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

function rules() {
  const { draft, forms, system } = bench;
  const set = (changed) => change(() => (draft.rules = changed));
  return el(
    "section.stack",
    { id: "rules", key: system.id, "aria-labelledby": "rules-title" },
    el("h2", { id: "rules-title" }, "The rules"),
    el(
      "div.panel.stack",
      switchForm({
        system,
        schema: forms.switches,
        rules: draft.rules,
        faults: faultsAt("rules"),
        set,
      }),
    ),
  );
}

function notes() {
  const { notes } = bench.draft;
  const dismiss = { onclick: () => change((draft) => (draft.notes = [])) };
  return [
    bench.unsaved &&
      el(
        "p.notice.refusal",
        "This browser is not keeping your draft. Download it before you leave.",
      ),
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
    judgeSoon();
    document.title = `${bench.draft.title || "Builder"} · Fracas`;
    patch(
      page,
      heading(),
      el(
        "div.wrap.bench",
        el("div.stack.work", notes(), sidePanels(), rules()),
        el("div.stack.verdict", oddsPanel(), tablePanel()),
      ),
      launchBar(),
    );
  });
  await attempt(() => showAsked(asked));
  if (!bench.draft) await showLatest();
  takeDrops();
  if (asked.has("open")) openBringing();
});
