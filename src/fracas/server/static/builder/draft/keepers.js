// Where a draft is kept: in this browser, in this tab alone, or in a campaign's library.

/** @import { Draft, Fields, Keeper } from "../types.js" */
import { toast } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { kept } from "../../common/kept.js";
import { ask } from "../../home/host.js";
import { dataOf, settingsOf, VERSION } from "./encounter.js";
import { builder, redraw, remember } from "./state.js";

const SAVE_AFTER_MS = 600;
const RETRY_MS = 4000;
export const lastSystem = kept("localStorage", "system");

/** @param {string} [system] @returns {Draft | null} */
export function keptDraft(system = lastSystem.get()) {
  const draft = kept("localStorage", `draft.${system}`).get();
  if (draft?.version !== VERSION) return null;
  // A draft of an earlier release may still name the table that it once followed.
  delete draft.table.follows;
  return draft;
}

/** @param {boolean} done */
function tellIfUnkept(done) {
  builder.unsaved = !done && "This browser is not keeping your draft. Download it before you leave.";
}

/** Every tab shows the same draft of a system. @param {string} system @returns {Keeper} */
export function inBrowser(system) {
  const store = kept("localStorage", `draft.${system}`);
  let seen = JSON.stringify(store.get());
  const changedElsewhere = () => (JSON.stringify(store.get()) === seen ? null : keptDraft(system));
  lastSystem.set(system);
  return {
    name: system,
    keep(draft) {
      const theirs = changedElsewhere();
      if (theirs) {
        remember(theirs, "replacing another tab's changes");
        toast("Another tab had changed this draft. Undo brings its version back.");
      }
      tellIfUnkept(store.set(draft));
      seen = JSON.stringify(store.get());
    },
    catchUp() {
      const theirs = changedElsewhere();
      if (!theirs) return;
      remember(builder.draft, "another tab's changes");
      [builder.draft, seen] = [theirs, JSON.stringify(store.get())];
      redraw();
    },
  };
}

export const nextFight = kept("sessionStorage", "next-fight");

/** The fight that follows another replaces no prepared draft. @type {Keeper} */
export const inTab = { name: "next-fight", keep: (draft) => tellIfUnkept(nextFight.set(draft)) };

/** @param {string} campaign @param {{id: string, version: number}} prepared @returns {Keeper} */
export function inLibrary(campaign, { id, version }) {
  const address = `/api/campaigns/${campaign}/encounters`;
  let [timer, waiting] = [0, false];
  let saving = Promise.resolve();
  /** @returns {Fields} */
  const body = () => ({ draft: dataOf(builder.draft), builder: settingsOf(builder.draft) });

  /** @param {string} label @param {() => unknown} onclick */
  const button = (label, onclick) => el("button.button.small", { onclick }, label);
  /** @param {string} encounter */
  function open(encounter) {
    waiting = false;
    location.search = `?campaign=${campaign}&encounter=${encounter}`;
  }

  async function save() {
    if (!waiting) return;
    const sent = body();
    try {
      ({ version } = await ask("PUT", `${address}/${id}`, { ...sent, version }));
      waiting = JSON.stringify(sent) !== JSON.stringify(body());
      builder.unsaved = null;
    } catch (error) {
      const { code, message } = /** @type {import("../../common/api.js").Refusal} */ (error);
      const parted = code === "stale" || code === "not_found";
      builder.unsaved = [
        `Not saved. ${message} `,
        parted && button("Save mine as a copy", async () => open((await ask("POST", address, body())).id)),
        code === "stale" &&
          button("Drop mine", () => {
            waiting = false;
            location.reload();
          }),
      ];
      if (!parted) timer = setTimeout(flush, RETRY_MS);
    }
    redraw();
  }

  function flush() {
    clearTimeout(timer);
    saving = saving.then(save);
    return saving;
  }

  addEventListener("beforeunload", (event) => waiting && event.preventDefault());
  addEventListener("visibilitychange", flush);
  return {
    name: `library.${id}`,
    id,
    flush,
    keep() {
      waiting = true;
      clearTimeout(timer);
      timer = setTimeout(flush, SAVE_AFTER_MS);
    },
  };
}
