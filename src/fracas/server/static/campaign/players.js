// The players and their links, and the campaign's own settings.

import { resolved } from "../builder/forms/schema.js";
import { switchForm } from "../builder/forms/switches.js";
import { variantPicker } from "../builder/forms/variants.js";
import { download } from "../common/api.js";
import { attempt, confirmed, openDialog } from "../common/dialogs.js";
import { check, el, field, oneLineForm } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { invitation, networkNotice } from "../common/invitation.js";
import { listed } from "../common/words.js";
import { address, ask, button, campaign, send } from "./state.js";

/** @import { Fields } from "./state.js" */

/** @param {string} title @param {string} role @param {string} [player] */
async function openLink(title, role, player) {
  let found = await ask("GET", "/links");
  openDialog(title, (dialog) => {
    /** @param {string} chosen */
    const load = async (chosen) => {
      found = await ask("GET", `/links?address=${encodeURIComponent(chosen)}`);
      dialog.redraw();
    };
    const reissue = async () => {
      if (!(await confirmed("Make a new link?", "The old one will stop working at once.", "New link")))
        return;
      const { token } = await ask("POST", "/tokens", { role, player });
      if (role === "referee") location.replace(`#${token}`);
      else await load(found.address);
    };
    const link = found.links.find((/** @type {Fields} */ one) => one.role === role && one.player === player);
    return [
      role === "join" &&
        !campaign.view.joining &&
        el("p.notice.refusal", "Joining is closed. Open it under Players."),
      invitation({ ...link, title }, button("New link", reissue, { class: "quiet" })),
      networkNotice(found, (chosen) => dialog.attempt(() => load(chosen))),
    ];
  });
}

export const openInvitation = () => openLink("Everyone scans this to join", "join");

function openRules() {
  const { system, forms } = campaign.about;
  let { rules, variant } = campaign.view;
  const schema = resolved(forms.switches);
  openDialog(
    "The campaign's rules",
    (dialog) => {
      /** @param {string} title @param {Fields} switches */
      const set = (title, switches) => {
        [variant, rules] = [title, switches];
        dialog.redraw();
      };
      const save = () => dialog.attempt(() => send("PATCH", "", { rules, variant }).then(dialog.close));
      return [
        variantPicker({ system, token: campaign.token, title: variant, rules, set }),
        switchForm({ system, schema, rules, faults: [], set: (switches) => set(variant, switches) }),
        el("div.row.end.foot", el("button.button.primary", { onclick: save }, "Save")),
      ];
    },
    { wide: true },
  );
}

async function deleteCampaign() {
  const sentence =
    "Its characters, library, fights and links all go for good. Export it first to keep a copy.";
  if (!(await confirmed("Delete this campaign?", sentence, "Delete", { danger: true }))) return;
  await ask("DELETE", "", undefined, { seconds: 300 });
  location.assign("/");
}

export function players() {
  const { players, characters, joining, locked, title } = campaign.view;
  /** @param {object} settings */
  const set = (settings) => attempt(() => send("PATCH", "", settings));
  /** @param {{id: string, name: string}} player */
  const line = ({ id, name }) => {
    const own = characters.filter(({ player }) => player === id).map(({ sheet }) => sheet.name);
    const sentence = `${name}'s link stops working. Their characters stay, for another to take.`;
    const remove = async () =>
      (await confirmed(`Remove ${name}?`, sentence, "Remove", { danger: true })) &&
      send("DELETE", `/players/${id}`);
    return el(
      "li",
      { key: id },
      el("div", el("strong", name), el("p.soft", listed(own) || "No character yet")),
      button("Link", () => openLink(`${name}'s own link`, "player", id), { "aria-label": `${name}'s link` }),
      button(icon("close"), remove, { class: "quiet", "aria-label": `Remove ${name}` }),
    );
  };
  return [
    el(
      "section.panel.stack",
      el(
        "div.row.apart",
        el("h2", "Players"),
        button([icon("invite"), "Invite"], openInvitation, { class: "primary" }),
      ),
      players.length > 0 && el("ul.plain.choices", players.map(line)),
      check("New players may join", joining, (on) => set({ joining: on })),
      check("Lock the sheets", locked, (on) => set({ locked: on }), "Only you can then change a character."),
    ),
    el(
      "section.panel.stack",
      el("h2", "The campaign"),
      oneLineForm(
        set,
        "Rename",
        field("Its name", el("input", { name: "title", value: title, required: true })),
      ),
      el(
        "div.row",
        button("Rules", openRules),
        button("Your own link", () => openLink("The referee's link, which opens everything", "referee")),
        button([icon("download"), "Export"], () =>
          download(address("/export"), campaign.token, "campaign.json"),
        ),
        button("Delete", deleteCampaign, { class: "danger" }),
      ),
    ),
  ];
}
