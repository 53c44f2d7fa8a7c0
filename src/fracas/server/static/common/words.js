// Small pieces of English.

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} number @param {string} thing */
export const counted = (number, thing, things = `${thing}s`) => `${number} ${number === 1 ? thing : things}`;

/**
 * Only what always or never happened is called 100% or 0%.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance > 0 && chance < 0.005) return "<1%";
  return chance >= 0.995 && chance < 1 ? ">99%" : `${Math.round(chance * 100)}%`;
}

/**
 * `A`, `A and B`, `A, B and C`; past `most` names, `A, B and 5 more`.
 * @param {readonly string[]} names
 */
export function listed(names, most = Infinity) {
  const shown =
    names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} more`] : names;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}` : shown.join("");
}
