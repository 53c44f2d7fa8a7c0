// The campaigns on this server, and starting or bringing in another.

import { openDialog } from "../common/dialogs.js";
import { el, field, select } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { lookStyle } from "../common/look.js";
import { ago, counted, listed } from "../common/words.js";
import { ask, emblemOf, host, systemCalled } from "./host.js";

/** @typedef {{id: string, title: string, system: string, referee: string, party: string[], fights: number, updated: number}} Listed */

/** @type {Listed[]} */
let campaigns = [];

export async function fetchCampaigns() {
  campaigns = await ask("GET", "/api/campaigns");
}

export const hasCampaigns = () => campaigns.length > 0;
/** @param {{id: string, referee: string}} campaign */
const linkTo = ({ id, referee }) => `/c/${id}#${referee}`;

export function openNewCampaign() {
  let [system] = host.systems;
  openDialog("A new campaign", (dialog) => {
    /** @param {unknown} body */
    const found = (body) =>
      dialog.attempt(async () =>
        location.assign(linkTo(await ask("POST", "/api/campaigns", body, { seconds: 600 }))),
      );
    /** @param {Event & {target: HTMLFormElement}} event */
    const onsubmit = (event) => {
      event.preventDefault();
      const { title, variant } = Object.fromEntries(new FormData(event.target));
      return found({ system: system.id, title, variant: variant || null });
    };
    /** @param {{target: HTMLSelectElement}} event */
    const onchange = ({ target }) => {
      system = systemCalled(target.value) ?? system;
      dialog.redraw();
    };
    // Sent as it is, since a browser would round the seeds in it.
    /** @param {{target: HTMLInputElement}} event */
    const bringIn = async ({ target }) =>
      target.files?.[0] && found(new Blob(['{"file":', await target.files[0].text(), "}"]));
    const variants = system.variants.map((/** @type {Record<string, string>} */ { name, title }) => [
      name,
      title,
    ]);
    return [
      el(
        "form.stack",
        { onsubmit },
        field("Its name", el("input", { name: "title", required: true, maxlength: 80, autocomplete: "off" })),
        field(
          "System",
          select(
            { value: system.id, onchange },
            host.systems.map(({ id, title }) => [id, title]),
          ),
        ),
        variants.length > 0 &&
          field("Rules", select({ key: system.id, name: "variant" }, [["", "As written"], ...variants])),
        el("div.row", el("button.button.primary", { type: "submit" }, "Start the campaign")),
      ),
      el(
        "details",
        el("summary", "Or open one that was exported"),
        field("Its file", el("input", { type: "file", onchange: bringIn })),
      ),
    ];
  });
}

/** @param {Listed} campaign */
function line(campaign) {
  const { title, party, fights, updated } = campaign;
  const system = systemCalled(campaign.system);
  return el(
    "li.panel",
    { key: campaign.id },
    el("span.token.felt", { "aria-hidden": true, style: system && lookStyle(system.look) }, emblemOf(system)),
    el(
      "div.about",
      el("h3", title),
      el("p.soft", listed(party, 5) || "No characters yet"),
      el("p.soft", `${system?.title ?? campaign.system} · ${counted(fights, "fight")} · ${ago(updated)}`),
    ),
    el(
      "div.row",
      el("a.button.small.primary", { href: linkTo(campaign), "aria-label": `Open ${title}` }, "Open"),
    ),
  );
}

export function campaignList() {
  const another = el("button.button.small", { onclick: openNewCampaign }, icon("plus"), "New campaign");
  return el(
    "section.wrap.shelf",
    { key: "campaigns", "aria-labelledby": "campaigns" },
    el("header", el("h2", { id: "campaigns" }, "Your campaigns"), another),
    el("ul.plain.tables", campaigns.map(line)),
  );
}
