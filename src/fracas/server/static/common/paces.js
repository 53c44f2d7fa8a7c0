// How long a bot waits before each move, in seconds.

export const USUAL_PACE = 0.8;

const NAMED = [
  [0, "At once"],
  [0.4, "Brisk"],
  [USUAL_PACE, "Steady"],
  [2, "Slow"],
  [4, "Very slow"],
];

/**
 * The paces to offer, with the present one even if a script chose it and it has no name.
 * @param {number} pace
 */
export const pacesWith = (pace) =>
  NAMED.some(([seconds]) => seconds === pace) ? NAMED : [...NAMED, [pace, `${pace} s`]];
