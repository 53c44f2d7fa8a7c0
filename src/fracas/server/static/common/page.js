// What every page has: the guard against double taps, and no failure that goes unseen.

import { Refusal } from "./api.js";
import { toast } from "./dialogs.js";
import { guardPage } from "./guard.js";

guardPage();

addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  toast(event.reason.message);
});
