/** @typedef {{cloth: string, trim: string, typeface: string}} Look */

/**
 * Dress a node, and all within it, in a system's cloth, trim and typeface.
 * @param {HTMLElement} node @param {Look} look
 */
export function wearLook(node, look) {
  for (const [name, value] of Object.entries(lookStyle(look))) node.style.setProperty(name, value);
}

/**
 * The same, as the `style` of an `el`.
 * @param {Look} look
 */
export function lookStyle({ cloth, trim, typeface }) {
  return { "--cloth": cloth, "--trim": trim, "--display": `var(--${typeface})` };
}
