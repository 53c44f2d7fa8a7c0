// A campaign's page: for joining, for a player between fights, and for the referee.

import { openPages } from "../common/api.js";
import { attempt } from "../common/dialogs.js";
import { byId, el, field, oneLineForm, patch } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { kept } from "../common/kept.js";
import { openLessons } from "../common/lessons.js";
import { lookStyle } from "../common/look.js";
import { notePlace } from "../common/places.js";
import { emblemOf } from "../home/host.js";
import { journal } from "./journal.js";
import { library } from "./library.js";
import { party } from "./party.js";
import { players } from "./players.js";
import { openSettling } from "./recovery.js";
import { address, ask, button, campaign, isReferee, refresh, tableLink } from "./state.js";

/** @import { Child } from "../common/dom.js" */

const POLL_EVERY_MS = 2000;
const page = byId("page");
const keptTab = kept("sessionStorage", `tab.${campaign.id}`);
const entered = kept("sessionStorage", `entered.${campaign.id}`);
const ownLink = kept("localStorage", `player.${campaign.id}`);
let [tab, trouble] = [keptTab.get() ?? "Party", ""];

/** @param {...Child} more */
function banner(...more) {
  const { system, title } = campaign.about;
  const { variant, title: now = title } = campaign.view;
  document.title = `${now} · Fracas`;
  return el(
    "header.banner.cloth.felt",
    { style: lookStyle(system.look) },
    el(
      "div.wrap",
      el("span.watermark", { "aria-hidden": true, "data-emblem": emblemOf(system) }),
      el("h1", now),
      el("p", system.title, variant && ` · ${variant}`),
      more,
    ),
  );
}

/** The fight that is under way, or that is still to be written on the sheets. */
function now() {
  const { latest } = campaign.view;
  if (!latest || latest.archived || latest.settled) return null;
  const { table, title, result, round } = latest;
  if (result && !isReferee())
    return el("p.notice", `${title} is over. The referee has yet to write it on the sheets.`);
  return el(
    "section.panel.row.now",
    el(
      "div",
      el("h2", title),
      el("p.soft", result ? "It is over, and not yet on the sheets." : `Under way, in round ${round}.`),
    ),
    result
      ? el(
          "button.button.primary",
          { onclick: () => attempt(() => openSettling(latest)) },
          "Write it on the sheets",
        )
      : el("a.button.primary", { href: tableLink(table) }, "Go to the table"),
  );
}

function draw() {
  /** @type {Record<string, () => Child>} */
  const tabs = isReferee()
    ? { Party: party, Library: library, Journal: journal, Players: players }
    : { Party: party, Journal: journal };
  const { system } = campaign.about;
  /** @param {string} name */
  const tabButton = (name) => {
    const onclick = () => {
      tab = name;
      keptTab.set(name);
      draw();
    };
    return el("button.button", { "aria-pressed": name === tab, onclick }, name);
  };
  const learn = () => openLessons(system, (lesson) => ask("POST", "/lessons", { lesson }));
  patch(
    page,
    banner(el("nav.row.tabs", { "aria-label": "The campaign" }, Object.keys(tabs).map(tabButton))),
    el(
      "div.wrap.stack.sheets",
      trouble && el("p.notice.refusal", { role: "alert" }, trouble),
      now(),
      el("div.stack", { key: tab }, (tabs[tab] ?? party)()),
      tab === "Party" &&
        el(
          "div.row",
          system.lessons.length > 0 && button([icon("hint"), "Learn the rules"], learn),
          button([icon("print"), "Print"], () => openPages(address("/print"), campaign.token)),
        ),
    ),
  );
}

/** A player is taken into each fight as it starts, but may then come back out. */
function enterAnyNewFight() {
  const { latest } = campaign.view;
  if (isReferee() || !latest || latest.result || latest.archived || entered.get() === latest.table) return;
  if (document.querySelector("dialog[open]")) return;
  entered.set(latest.table);
  location.assign(tableLink(latest.table));
}

/** @param {unknown} error */
function shut(error) {
  const { message, unanswered } = /** @type {import("../common/api.js").Refusal} */ (error);
  if (!unanswered) notePlace();
  if (!unanswered && ownLink.get() === campaign.token) ownLink.set(null);
  const again =
    unanswered &&
    el(
      "div.row",
      button("Try again", () => location.reload()),
    );
  patch(page, el("div.wrap", el("section.panel.stack.joining", el("p", { role: "alert" }, message), again)));
}

async function keepUp() {
  try {
    if (!document.hidden) await refresh();
    trouble = "";
    draw();
    enterAnyNewFight();
  } catch (error) {
    const { code, message } = /** @type {import("../common/api.js").Refusal} */ (error);
    if (code === "bad_token" || code === "not_found") return shut(error);
    trouble = message;
    draw();
  }
  setTimeout(keepUp, POLL_EVERY_MS);
}

function joinForm() {
  /** @param {Record<string, string>} typed */
  const join = async ({ name }) => {
    const { token } = await ask("POST", "/players", { name });
    ownLink.set(token);
    location.replace(`#${token}`);
  };
  const name = el("input", { name: "name", required: true, maxlength: 80, autocomplete: "given-name" });
  return el(
    "section.panel.stack.joining",
    ownLink.get() &&
      el("a.button.primary", { href: `#${ownLink.get()}` }, "You have joined already: go to your page"),
    el("h2", "Join the campaign"),
    campaign.about.joining
      ? oneLineForm((typed) => attempt(() => join(typed)), "Join", field("Your own name", name))
      : el("p", "The referee has closed joining."),
    el("p.soft", "You get a link that is yours for good. You need no account."),
  );
}

async function begin() {
  campaign.about = await ask("GET", "/system");
  if (campaign.about.role === "join") return patch(page, banner(), el("div.wrap", joinForm()));
  campaign.redraw = draw;
  await refresh();
  const { title, players, you } = campaign.view;
  notePlace({ title, as: players.find(({ id }) => id === you.player)?.name ?? "the referee" });
  keepUp();
}

addEventListener("hashchange", () => location.reload());
begin().catch(shut);
