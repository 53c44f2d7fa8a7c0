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

/**
 * Chances as percentages that add up to what the chances do, so that none reads as 74% and 27%.
 * @param {number[]} chances
 */
export function percents(chances) {
  const points = chances.map((chance) => Math.floor(chance * 100));
  const left =
    Math.round(chances.reduce((sum, chance) => sum + chance * 100, 0)) - points.reduce((a, b) => a + b, 0);
  const order = chances
    .map((_, place) => place)
    .sort((a, b) => ((chances[b] * 100) % 1) - ((chances[a] * 100) % 1));
  for (const place of order.slice(0, left)) points[place]++;
  return chances.map((chance, place) => (points[place] % 100 ? `${points[place]}%` : percent(chance)));
}

const SPANS = { day: 86_400, hour: 3600, minute: 60 };

/** @param {number} time in seconds */
export function ago(time) {
  const seconds = Date.now() / 1000 - time;
  const [unit, span] = Object.entries(SPANS).find(([, span]) => seconds >= span) ?? [];
  const words = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  return span ? words.format(-Math.floor(seconds / span), /** @type {"day"} */ (unit)) : "just now";
}
