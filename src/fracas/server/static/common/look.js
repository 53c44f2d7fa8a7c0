// A system's cloth, trim and typeface. The shades are mixed here, since Safari 15 cannot mix in CSS.

/** @typedef {{cloth: string, trim: string, typeface: string}} Look */

/** @type {Map<string, number[]>} */
const painted = new Map();

/** The red, green and blue of any CSS colour. @param {string} colour */
function channels(colour) {
  if (!painted.has(colour)) {
    const brush = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
    brush.fillStyle = colour;
    const hex = String(brush.fillStyle);
    painted.set(
      colour,
      [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16) || 0),
    );
  }
  return painted.get(colour) ?? [];
}

/** @param {string} colour @param {number} share of `colour` @param {string} other */
function mixed(colour, share, other) {
  const parts = channels(colour).map((part, at) =>
    Math.round(part * share + channels(other)[at] * (1 - share)),
  );
  return `rgb(${parts.join(" ")})`;
}

/** Dress a node, and all within it, in a system's look. @param {HTMLElement} node @param {Look} look */
export function wearLook(node, look) {
  for (const [name, value] of Object.entries(lookStyle(look))) node.style.setProperty(name, value);
}

/** The same, as the `style` of an `el`. @param {Look} look */
export function lookStyle({ cloth, trim, typeface }) {
  return {
    "--cloth": cloth,
    "--cloth-dark": mixed(cloth, 0.52, "#000"),
    "--cloth-light": mixed(cloth, 0.88, "#fff"),
    "--trim": trim,
    "--trim-light": mixed(trim, 0.86, "#fff"),
    "--trim-dark": mixed(trim, 0.42, "#2a0d12"),
    "--display": `var(--${typeface})`,
  };
}
