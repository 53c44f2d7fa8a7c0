// The builder's calls to the server.

/** @import { Forms } from "./types.js" */
import { ask } from "../home/host.js";
import { resolved } from "./forms/schema.js";

/** @param {object} body @param {{signal?: AbortSignal, seconds?: number}} [options] */
export const read = (body, options) => ask("POST", "/api/builder/read", body, options);

const fetched = new Map();

/** @param {string} system @returns {Promise<Forms>} */
export async function formsOf(system) {
  if (!fetched.has(system)) {
    const forms = await ask("GET", `/api/builder/forms/${encodeURIComponent(system)}`);
    for (const name of ["sheet", "common", "switches"]) forms[name] = resolved(forms[name]);
    fetched.set(system, forms);
  }
  return fetched.get(system);
}
