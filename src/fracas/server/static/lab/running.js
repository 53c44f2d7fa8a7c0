// The job that the lab is running, or the report that it left.

import { attempt } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { fileName, save, saveCsv } from "../common/files.js";
import { icon } from "../common/icons.js";
import { kept } from "../common/kept.js";
import { counted, percent } from "../common/words.js";
import { ask } from "../home/host.js";
import { follow } from "./news.js";
import { reportOf } from "./report.js";

/**
 * @import { Result } from "./report.js"
 * @typedef {{doing: string, share?: number, fights?: number, seconds_left?: ?number, study?: string,
 *   stopping?: boolean}} Progress
 */

const keptResult = kept("sessionStorage", "lab-result");

/** @type {?AbortController} */
let job = null;
/** @type {?Progress} */
let progress = null;
/** @type {?string} */
let trouble = null;
/** @type {?Result} */
let result = keptResult.get();

/** Start a job, in place of any that is running. @param {string} kind @param {object} body @param {() => void} draw */
export async function run(kind, body, draw) {
  job?.abort();
  const own = new AbortController();
  [job, progress, trouble] = [own, { doing: "Setting up" }, null];
  draw();
  document.getElementById("stop")?.focus();
  try {
    await follow(`/api/lab/${kind}`, body, own.signal, (news) => {
      if (news.progress) progress = { ...progress, ...news.progress, study: news.study };
      else {
        [progress, result] = [null, news.report ? news : { ...result, ...news }];
        keptResult.set(result);
      }
      draw();
      if (news.report) document.getElementById("answer")?.focus();
    });
  } catch (error) {
    if (job === own) trouble = own.signal.aborted ? "Stopped." : /** @type {Error} */ (error).message;
  }
  if (job === own) [job, progress] = [null, null];
  draw();
}

/** A study that has begun is asked for what it has. A second press gives that up. @param {() => void} draw */
async function stop(draw) {
  if (!progress?.study || progress.stopping) return job?.abort();
  progress.stopping = true;
  draw();
  await ask("POST", `/api/lab/studies/${progress.study}/stop`);
}

/** @param {?number} [seconds] */
function timeLeft(seconds) {
  if (seconds == null) return "";
  const span =
    seconds < 90 ? counted(Math.ceil(seconds), "second") : counted(Math.round(seconds / 60), "minute");
  return ` · about ${span} left`;
}

/** @param {Progress} progress @param {() => void} draw */
function running({ doing, share = 0, fights, seconds_left: left, stopping }, draw) {
  const bar = {
    role: "progressbar",
    "aria-label": doing,
    "aria-valuenow": Math.round(share * 100),
  };
  const sum = fights
    ? `${percent(share)} · ${fights.toLocaleString("en")} fights${timeLeft(left)}`
    : "Waiting for its turn";
  return el(
    "section.panel.stack.running",
    { key: "running" },
    el("h2", `${stopping ? "Summing up" : doing}…`, el("span.spinner", { "aria-hidden": true })),
    el("div.progress", bar, el("span", { style: { width: `${100 * share}%` } })),
    el(
      "div.row.apart",
      el("p.soft", sum),
      el(
        "button.button.small",
        { id: "stop", onclick: () => attempt(() => stop(draw)) },
        stopping ? "Give up" : "Stop",
      ),
    ),
  );
}

/** @param {Result} result */
function downloads({ report, csv, html = "" }) {
  const mends = report.found && Object.keys(report.rules ?? {}).length > 0;
  const files = [
    ...(mends ? [["The variant", String(report.variant), ".toml"]] : []),
    ["Page with charts", html, ".html"],
    ["CSV", csv, ".csv"],
    ["JSON", JSON.stringify(report, null, 2), ".json"],
  ];
  /** @param {string[]} file */
  const button = ([label, text, ending]) => {
    const name = fileName(`${report.title} ${report.report}`, ending);
    const onclick = () => (ending === ".csv" ? saveCsv(text, name) : save(new Blob([text]), name));
    return el("button.button.small", { disabled: !text, onclick }, icon("download"), label);
  };
  return files.filter(([, text]) => text || job).map(button);
}

/** `idle` shows until there is something to report. @param {Node} idle @param {() => void} draw */
export function outcome(idle, draw) {
  const said =
    trouble && el("p.notice.panel", { role: "alert", class: trouble !== "Stopped." && "refusal" }, trouble);
  return [said, progress ? running(progress, draw) : result ? reportOf(result, downloads(result)) : idle];
}
