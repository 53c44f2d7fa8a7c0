// A report from the lab. The server draws its charts, which come a moment after the figures.

import { el } from "../common/dom.js";
import { capital } from "../common/words.js";

/**
 * @typedef {string | {text: string, spread: string}} Cell
 * @typedef {{title: string, columns: string[], rows: Cell[][], chart: ?string, note: string}} Table
 * @typedef {{title: string, sentences: string[], tables: Table[]}} Section
 * @typedef {{report: string, title: string, answer: string, basis: string, warnings: string[],
 *   sections: Section[], left_out?: string[], found?: boolean, rules?: object, variant?: string,
 *   lead?: string, flaws?: {text: string}[]}} Report
 * @typedef {{report: Report, csv: string, html?: string, charts?: Record<string, string>}} Result
 */

/** @param {Result} result @param {Node[]} downloads */
export function reportOf({ report, charts = {} }, downloads) {
  const { title, answer, lead, basis, warnings, sections, flaws = [] } = report;
  const points = flaws.length > 1 ? flaws.map(({ text }) => el("li", `${capital(text)}.`)) : null;
  /** @param {Section} section @param {number} place */
  const sectionOf = ({ title, sentences, tables }, place) =>
    el(
      "section.panel.stack",
      el("h3", title),
      sentences.map((sentence) => el("p", sentence)),
      tables.map((table, nth) => tableOf(table, `${title} ${nth + 1}`, charts[`${place}-${nth}`])),
    );
  return el(
    "article.stack.report",
    el(
      "header.panel.stack.answer",
      el("h2", { id: "answer", tabindex: -1 }, title),
      el("p.lead", points ? lead : answer),
      points && el("ul", points),
      [...warnings, ...(report.left_out ?? [])].map((warning) => el("p.notice", warning)),
      el("p.soft", basis),
      el("div.row", downloads),
    ),
    el("div.findings", sections.map(sectionOf)),
  );
}

/** @param {Table} table @param {string} name @param {string} [chart] SVG, as text. */
function tableOf({ title, columns, rows, note }, name, chart) {
  /** @param {number} place */
  const aligned = (place) => ({
    class: place > 0 && rows.some((row) => typeof row[place] !== "string") && "figure",
  });
  /** @param {Cell} cell @param {number} place */
  const cellOf = (cell, place) => {
    const { text, spread } = typeof cell === "string" ? { text: cell, spread: "" } : cell;
    if (place === 0) return el("th", { scope: "row" }, text);
    return el("td", aligned(place), text, spread && el("span.soft", spread));
  };
  const heads = columns.map((column, place) =>
    el(column ? "th" : "td", { scope: column ? "col" : null, ...aligned(place) }, capital(column)),
  );
  const body = rows.map((row) => el("tr", row.map(cellOf)));
  const drawn = chart && new DOMParser().parseFromString(chart, "text/html").querySelector("svg");
  return [
    title && el("h4", title),
    drawn && el("div.chart", { key: chart }, drawn),
    el(
      "div.across",
      { tabindex: 0, role: "group", "aria-label": title || name },
      el("table", el("thead", el("tr", heads)), el("tbody", body)),
    ),
    note && el("p.soft", note),
  ];
}
