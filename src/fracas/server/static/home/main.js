// The first page: the campaigns, the tables in progress, and the systems with their lessons and examples.

import { attempt, openDialog } from "../common/dialogs.js";
import { el, patch } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { campaignList, fetchCampaigns, hasCampaigns, openNewCampaign } from "./campaigns.js";
import { fan } from "./fan.js";
import { enter, examplesOf, host } from "./host.js";
import { fightABot, learn, systemTile } from "./systems.js";
import { fetchTables, tableList } from "./tables.js";

const REFRESH_MS = 10_000;

function dealMeIn() {
  const playable = host.systems.filter((system) => examplesOf(system).length);
  return fightABot(playable[Math.floor(Math.random() * playable.length)]);
}

function learnAny() {
  /** @param {import("./types.js").System} system */
  const line = (system) =>
    el(
      "li",
      el("div", el("strong", system.title), el("p.soft", system.summary)),
      el(
        "button.button.small",
        { "aria-label": `Lessons in ${system.title}`, onclick: () => learn(system) },
        "Learn",
      ),
    );
  openDialog("Learn a system", () =>
    el("ul.plain.choices", host.systems.filter(({ lessons }) => lessons.length).map(line)),
  );
}

const hero = () =>
  el(
    "section.hero.felt",
    { key: "hero" },
    el(
      "div.wrap",
      el(
        "div.pitch",
        el("h1", "Settle it with cards."),
        el(
          "p",
          "Tabletop combat, fought with a pack of playing cards. Learn a system against a bot, " +
            "or deal your whole group in on their phones.",
        ),
        el(
          "div.row",
          el("button.button.primary", { onclick: learnAny }, icon("hint"), "Learn a system"),
          el("button.button", { onclick: () => attempt(dealMeIn) }, icon("play"), "Deal me in"),
          el("button.button", { onclick: openNewCampaign }, icon("crown"), "Start a campaign"),
          el("a.button.quiet", { href: "/build" }, "Build an encounter"),
          el("a.button.quiet", { href: "/build?open" }, "Open a file"),
        ),
      ),
      fan(),
    ),
  );

enter(async (page) => {
  /** @type {() => void} */
  const draw = () =>
    patch(
      page,
      hasCampaigns() ? campaignList() : hero(),
      tableList(refresh, draw),
      el(
        "section.wrap.shelf",
        { key: "systems", "aria-labelledby": "systems" },
        el("h2", { id: "systems" }, "Pick your fight"),
        el("div.systems", host.systems.map(systemTile)),
      ),
    );
  const refresh = () => Promise.all([fetchTables(), fetchCampaigns()]).then(draw);
  await refresh();
  // The list that is showing will do until the server answers again.
  const keepUp = () => document.hidden || refresh().catch(() => {});
  setInterval(keepUp, REFRESH_MS);
  document.addEventListener("visibilitychange", keepUp);
});
