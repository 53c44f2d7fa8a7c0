// A report from the lab. Each table carries its chart in its own rows, so that it reads on a phone
// and to a screen reader alike.

import { el } from "../common/dom.js";
import { capital } from "../common/words.js";

const isFigure = (cell) => typeof cell !== "string";

export function reportOf(report, downloads) {
  const { title, answer, basis, warnings, sections, flaws = [] } = report;
  // An audit's answer is a list in a sentence.
  const lead = flaws.length > 1 ? answer.split(flaws[0].text)[0].trim() : answer;
  return el(
    "article.stack.report",
    el(
      "header.panel.stack.answer",
      el("h2", { id: "answer", tabindex: -1 }, title),
      el("p.lead", lead),
      flaws.length > 1 &&
        el(
          "ul",
          flaws.map(({ text }) => el("li", `${capital(text)}.`)),
        ),
      warnings.map((warning) => el("p.notice", warning)),
      el("p.soft", basis),
      el("div.row", downloads),
    ),
    el("div.findings", sections.map(sectionOf)),
  );
}

const sectionOf = ({ title, sentences, tables }) =>
  el(
    "section.panel.stack",
    el("h3", title),
    sentences.map((sentence) => el("p", sentence)),
    tables
      .filter(({ rows }) => rows.length)
      .map((table, place) => tableOf(table, `${title} ${place + 1}`)),
  );

/** Where a value lies across the chart, from 0 to 1. Changes have nought in the middle. */
function scaleOf({ chart, rows }, everyCell) {
  const figures = rows.flatMap((row) => row.slice(1, everyCell ? undefined : 2)).filter(isFigure);
  const reach = Math.max(
    1e-9,
    ...figures.flatMap(({ value, low, high }) => [value, low ?? 0, high ?? 0].map(Math.abs)),
  );
  if (chart === "changes") return (value) => 0.5 + value / reach / 2;
  const shares = chart !== "histogram" && figures.every(({ text }) => text.endsWith("%"));
  return (value) => value / (shares ? 1 : reach);
}

function mark({ value, low, high }, scale) {
  const span = (from, to) => ({
    left: `${100 * Math.min(from, to)}%`,
    width: `${100 * Math.abs(to - from)}%`,
  });
  const unsure = low !== null && low <= 0 && high >= 0;
  return el(
    "span.plot",
    { "aria-hidden": true },
    el("span.length", {
      class: unsure ? "unsure" : value < 0 && "down",
      style: span(scale(0), scale(value)),
    }),
    low !== null && el("span.whisker", { style: span(scale(low), scale(high)) }),
  );
}

function tableOf(table, name) {
  const { title, columns, rows, chart, note } = table;
  // These two set every column side by side. The rest draw a row's first figure, under its label.
  const everyCell = chart === "curve" || chart === "heat";
  const scale = chart && scaleOf(table, everyCell);
  const drawn = (content) => scale && isFigure(content) && mark(content, scale);
  const aligned = (place) => ({
    class: place > 0 && rows.some((one) => isFigure(one[place])) && "figure",
  });
  const cell = (content, place) =>
    el(
      "td",
      aligned(place + 1),
      content.text ?? content,
      everyCell && drawn(content),
      content.spread && el("span.soft", content.spread),
    );
  const row = ([label, ...cells]) =>
    el(
      "tr",
      el("th", { scope: "row" }, label.text ?? label, !everyCell && drawn(cells[0])),
      cells.map(cell),
    );
  const head = (column, place) =>
    el(column ? "th" : "td", { scope: column ? "col" : null, ...aligned(place) }, capital(column));
  return [
    el(
      "div.across",
      { tabindex: 0, role: "group", "aria-label": title || name },
      el(
        "table",
        { class: chart },
        title && el("caption", title),
        el("thead", el("tr", columns.map(head))),
        el("tbody", rows.map(row)),
      ),
    ),
    note && el("p.soft", note),
  ];
}
