// A link and a QR code for each seat, for spectators and for the referee.

import { confirmed } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { invitation, networkNotice } from "../../common/invitation.js";
import { listed } from "../../common/words.js";
import { ask, table } from "../state/table.js";

/** @import { Dialog } from "../../common/dialogs.js" */

/** @typedef {{role: string, seat: number | null, fighters: string[], token: string, url: string, qr: string}} Link */

/** @type {Record<string, string>} */
const TITLES = { spectator: "Spectators, or a shared screen", referee: "Referee" };

/** @param {Dialog} dialog */
export function linksTab(dialog) {
  /** @type {Parameters<typeof networkNotice>[0] & {links: Link[]} | null} */
  let found = null;
  /** @param {Parameters<typeof ask>} call */
  const load = (...call) =>
    dialog.attempt(async () => {
      found = await ask(...call);
      dialog.redraw();
    });
  load("GET", "/links");

  /** @param {Link} link @param {string} title */
  async function reissue({ role, seat }, title) {
    const sentence = `The old link for ${title} will stop working at once.`;
    if (!(await confirmed("Make a new link?", sentence, "New link"))) return;
    await load("POST", "/tokens", { role, seat: seat ?? undefined });
    const own = found?.links.find((link) => link.role === "referee")?.token;
    if (role === "referee" && !table.view.table.campaign) location.replace(`#${own}`);
  }

  /** @param {Link} link */
  function invite(link) {
    const title = TITLES[link.role] ?? (listed(link.fighters, 4) || "An empty seat");
    const seat = table.view.table.seats.find(({ id }) => id === link.seat);
    const badge = seat && (seat.online ? "✓ here" : "offline");
    return invitation(
      { ...link, title, badge, href: `/t/${table.id}#${link.token}` },
      el("button.button.small.quiet", { onclick: () => reissue(link, title) }, "New link"),
    );
  }

  return () => {
    if (!found) return el("p.soft", "Fetching the links…");
    const [own] = found.links.filter(({ role }) => role === "referee");
    return [
      networkNotice(found, (address) => load("GET", `/links?address=${encodeURIComponent(address)}`)),
      table.view.table.campaign && el("p.notice", "Your players' campaign links bring them here already."),
      table.view.table.warnings.map((warning) => el("p.notice", warning)),
      el("div.invitations", found.links.filter((link) => link !== own).map(invite)),
      el("p.soft", "To seat another player, or give one seat several fighters, go to Seats."),
      el("details", el("summary", "Your own link, which sees everything"), invite(own)),
    ];
  };
}
