// The tables on this server: a way back into each, and renaming, archiving and deleting them.

/** @import { ListedTable } from "./types.js" */
import { confirmed, openDialog } from "../common/dialogs.js";
import { el, field } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { lookStyle } from "../common/look.js";
import { ago, capital, listed } from "../common/words.js";
import { ask, emblemOf, systemCalled, tableLink } from "./host.js";

const AT_FIRST = 4;
/** @type {Record<string, (table: ListedTable) => unknown>} */
const SHELVES = {
  "In progress": ({ archived, result }) => !archived && !result,
  Finished: ({ archived, result }) => !archived && result,
  Archived: ({ archived }) => archived,
};

/** @type {ListedTable[]} */
let tables = [];
let chosen = "";
let showingAll = false;

export async function fetchTables() {
  tables = await ask("GET", "/api/tables");
}

/** @param {() => Promise<unknown>} refresh @param {() => void} draw */
export function tableList(refresh, draw) {
  const shelves = Object.entries(SHELVES)
    .map(([name, holds]) => ({ name, held: tables.filter(holds) }))
    .filter(({ held }) => held.length);
  if (!shelves.length) return null;
  const shown = shelves.find(({ name }) => name === chosen) ?? shelves[0];
  /** @param {string} name @param {boolean} all */
  const show = (name, all) => () => {
    [chosen, showingAll] = [name, all];
    draw();
  };
  /** @param {typeof shown} shelf */
  const tab = ({ name, held }) =>
    el(
      "button.button.small",
      { key: name, "aria-pressed": name === shown.name, onclick: show(name, false) },
      `${name} (${held.length})`,
    );
  const held = showingAll ? shown.held : shown.held.slice(0, AT_FIRST);
  return el(
    "section.wrap.shelf",
    { key: "tables", "aria-labelledby": "tables" },
    el("header", el("h2", { id: "tables" }, "Your tables"), el("div.row", shelves.map(tab))),
    el(
      "ul.plain.tables",
      held.map((table) => tableLine(table, refresh)),
    ),
    shown.held.length > AT_FIRST &&
      el(
        "div.row",
        el(
          "button.button.small",
          { onclick: show(shown.name, !showingAll) },
          showingAll ? "Show fewer" : `Show all ${shown.held.length}`,
        ),
      ),
  );
}

/** @param {ListedTable} table */
function standing({ result, round, waiting }) {
  if (result) return result.winner ? `Won by ${result.winner}` : capital(result.outcome);
  return `Round ${round}${waiting.length ? `, waiting for ${listed(waiting, 3)}` : ""}`;
}

/** Each seat's token, with the fighters that share it. @param {ListedTable} table */
function seatsOf({ seats }) {
  /** @param {string} token */
  const names = (token) => Object.keys(seats).filter((name) => seats[name] === token);
  return [...new Set(Object.values(seats))].map((token) => ({ token, names: names(token) }));
}

/** @param {ListedTable} table @param {() => Promise<unknown>} refresh */
function tableLine(table, refresh) {
  const system = systemCalled(table.system);
  const game = system?.title ?? table.system;
  const seats = seatsOf(table);
  const alone = seats.length === 1;
  /** @param {string} verb @param {string} token @param {string | false} kind */
  const link = (verb, token, kind) =>
    el(
      "a.button.small",
      { class: kind, href: tableLink(table.id, token), "aria-label": `${verb}: ${table.title}` },
      verb,
    );
  const more = { "aria-label": `More for ${table.title}`, onclick: () => showTable(table, refresh) };
  return el(
    "li.panel",
    { key: table.id },
    el("span.token.felt", { "aria-hidden": true, style: system && lookStyle(system.look) }, emblemOf(system)),
    el(
      "div.about",
      el("h3", table.title),
      el("p.soft", standing(table)),
      el("p.soft", game !== table.title && `${game} · `, ago(table.updated)),
    ),
    el(
      "div.row",
      alone && link(table.result || table.archived ? "Look back" : "Play on", seats[0].token, "primary"),
      link("Referee", table.referee, !alone && "primary"),
      el("button.button.small.quiet", more, icon("menu")),
    ),
  );
}

/** @param {ListedTable} table @param {() => Promise<unknown>} refresh */
function showTable(table, refresh) {
  const { id, title, archived } = table;
  openDialog(title, (dialog) => {
    /** @param {string} method @param {object} [body] */
    const change = (method, body) =>
      dialog.attempt(async () => {
        await ask(method, `/api/tables/${id}?log=false`, body);
        await refresh();
        dialog.close();
      });
    /** @param {SubmitEvent & {target: HTMLFormElement}} event */
    const rename = (event) => {
      event.preventDefault();
      return change("PATCH", { title: new FormData(event.target).get("title") });
    };
    const remove = async () => {
      const sentence = `${title}, its story and its links go for good. Archiving keeps them.`;
      if (await confirmed("Delete this table?", sentence, "Delete", { danger: true })) change("DELETE");
    };
    /** @param {string} label @param {string} token */
    const link = (label, token) => el("a.button.small", { href: tableLink(id, token) }, label);
    return [
      el(
        "form.row.level",
        { onsubmit: rename },
        field("The table's name", el("input", { name: "title", value: title, required: true })),
        el("button.button", { type: "submit" }, "Rename"),
      ),
      el("h3", "Go in as"),
      el(
        "div.row",
        link("The referee", table.referee),
        link("A spectator", table.spectator),
        seatsOf(table).map(({ token, names }) => link(listed(names, 3), token)),
      ),
      el("h3", "Afterwards"),
      el(
        "div.row",
        el("a.button", { href: `/build?table=${id}` }, "Copy to the builder"),
        el(
          "button.button",
          { onclick: () => change("PATCH", { archived: !archived }) },
          archived ? "Bring back" : "Archive",
        ),
        el("button.button.danger", { onclick: remove }, "Delete"),
      ),
    ];
  });
}
