// The first page: a fight at once, the tables in progress, and the systems with their examples.

import { attempt } from "../common/dialogs.js";
import { el, patch } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { fan } from "./fan.js";
import { enter, examplesOf, host } from "./host.js";
import { fightABot, systemTile } from "./systems.js";
import { fetchTables, tableList } from "./tables.js";

const REFRESH_MS = 10_000;

function dealMeIn() {
  const playable = host.systems.filter((system) => examplesOf(system).length);
  return fightABot(playable[Math.floor(Math.random() * playable.length)]);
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
          el("button.button.primary", { onclick: () => attempt(dealMeIn) }, icon("play"), "Deal me in"),
          el("a.button", { href: "/build" }, "Build an encounter"),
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
      hero(),
      tableList(refresh, draw),
      el(
        "section.wrap.shelf",
        { key: "systems", "aria-labelledby": "systems" },
        el("h2", { id: "systems" }, "Pick your fight"),
        el("div.systems", host.systems.map(systemTile)),
      ),
    );
  const refresh = () => fetchTables().then(draw);
  await refresh();
  // The list that is showing will do until the server answers again.
  const keepUp = () => document.hidden || refresh().catch(() => {});
  setInterval(keepUp, REFRESH_MS);
  document.addEventListener("visibilitychange", keepUp);
});
