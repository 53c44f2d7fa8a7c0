// A campaign's fight: the way back to the campaign, and on into its next fight.

import { call } from "../../common/api.js";
import { el } from "../../common/dom.js";
import { icon } from "../../common/icons.js";
import { kept } from "../../common/kept.js";
import { redraw, table } from "../state/table.js";

const POLL_EVERY_MS = 2500;

/** The campaign's page, if this link opens it. A table's own links do not. */
export const campaign = { link: "" };

/** @param {string} id */
export async function followCampaign(id) {
  const entered = kept("sessionStorage", `entered.${id}`);
  let known = "";
  for (;;) {
    const view = await call("GET", `/api/campaigns/${id}`, table.token).catch((refusal) => refusal);
    if (view.code === "bad_token" || view.code === "not_found") return;
    if (view.latest) {
      if (!campaign.link) redraw();
      campaign.link = `/c/${id}#${table.token}`;
      const fresh = known && view.latest.table !== known && !view.latest.result;
      known = view.latest.table;
      entered.set(known);
      if (fresh && view.you.role === "player") location.assign(`/t/${known}#${table.token}`);
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_EVERY_MS));
  }
}

export const wayBack = () =>
  el("a.button", { href: campaign.link || "/" }, icon("home"), campaign.link ? "The campaign" : "First page");
