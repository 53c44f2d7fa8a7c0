// The characters: how each stands, who plays it tonight, and those who are gone.

import { gist } from "../builder/forms/gist.js";
import { attempt } from "../common/dialogs.js";
import { el, select } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { capital } from "../common/words.js";
import { editCharacter, makeCharacter, openHistory, pasteCharacter, writeCharacter } from "./characters.js";
import { openInvitation } from "./players.js";
import { openRest } from "./recovery.js";
import { button, campaign, isReferee, send } from "./state.js";

/** @import { Character } from "./state.js" */

/** @param {Character} character */
const isLiving = ({ status }) => status === "active" || status === "down";

/** @param {Character} character */
function card(character) {
  const { id, sheet, player, tonight, condition } = character;
  const { players, you, locked } = campaign.view;
  const own = isReferee() || player === you.player;
  /** @param {object} fields */
  const set = (fields) => attempt(() => send("PATCH", `/characters/${id}`, fields));
  const others = players
    .filter((one) => one.id !== player)
    .map((one) => [one.id, `${one.name} plays it tonight`]);
  const ways = [
    ["here", "Here tonight"],
    ["away", "Away tonight"],
    ["bot", "A bot plays it tonight"],
    ["referee", "The referee plays it"],
    ...others,
  ];
  const owners = [["", "No player"], ...players.map((one) => [one.id, one.name])];
  const whose = players.find((one) => one.id === player)?.name;
  return el(
    "li.panel.stack",
    { key: id, class: tonight === "away" && "away", "aria-label": sheet.name },
    el("h3", sheet.name, " ", whose && !isReferee() && el("span.badge", whose)),
    el(
      "p",
      { class: isLiving(character) && "condition" },
      `${capital(condition)}.`.replace(/^Is (.)/, (_, first) => first.toUpperCase()),
    ),
    gist(sheet, campaign.about.forms.sheet),
    sheet.notes && el("p.soft", sheet.notes),
    own &&
      isLiving(character) &&
      el(
        "div.row",
        isReferee() &&
          select(
            {
              "aria-label": `${sheet.name}'s player`,
              value: player ?? "",
              onchange: ({ target }) => set({ player: target.value || null }),
            },
            owners,
          ),
        select(
          {
            "aria-label": `${sheet.name} tonight`,
            value: tonight,
            onchange: ({ target }) => set({ tonight: target.value }),
          },
          ways,
        ),
      ),
    el(
      "div.row",
      own && (isReferee() || !locked) && button("Edit", () => editCharacter(character)),
      own && button("Changes and more", () => openHistory(character), { class: "quiet" }),
      !own &&
        !player &&
        isLiving(character) &&
        button(`Take ${sheet.name}`, () => set({ player: you.player }), { class: "primary" }),
    ),
  );
}

/** @param {Character[]} characters */
const cards = (characters) => characters.length > 0 && el("ul.plain.cards", characters.map(card));

export function party() {
  const { characters, players, you, locked } = campaign.view;
  const { forms, system } = campaign.about;
  const living = characters.filter(isLiving);
  const mine = living.filter(({ player }) => isReferee() || player === you.player);
  const others = living.filter((one) => !mine.includes(one));
  const gone = characters.filter((one) => !isLiving(one));
  const first = !mine.length && !isReferee();
  const adding = el(
    "div.row",
    forms.creates && button([icon("plus"), "Make a character"], makeCharacter, { class: first && "primary" }),
    button("Paste one", pasteCharacter),
    button("Fill in a sheet", () => writeCharacter()),
  );
  return [
    isReferee() &&
      el(
        "div.row",
        button([icon("invite"), "Invite players"], openInvitation, { class: !players.length && "primary" }),
        system.carries && characters.length > 0 && button("Rest the party", openRest),
      ),
    first &&
      el(
        "p",
        "You need a character. Make one by the rules, paste one",
        others.some(({ player }) => !player) ? ", or take one from below." : ", or fill in a sheet.",
      ),
    cards(mine),
    isReferee() || !mine.length
      ? adding
      : !locked && el("details", el("summary", "Another character"), adding),
    !isReferee() &&
      mine.length > 0 &&
      el(
        "p.soft",
        locked && "The referee has locked the sheets. ",
        "Keep this page open, and it takes you into each fight as it starts.",
      ),
    others.length > 0 && [el("h2", "The party"), cards(others)],
    gone.length > 0 && el("details", el("summary", `The dead and the retired (${gone.length})`), cards(gone)),
  ];
}
