/** Dress a node, and all within it, in a system's cloth, trim and typeface. */
export function wearLook(node, look) {
  for (const [name, value] of Object.entries(lookStyle(look))) node.style.setProperty(name, value);
}

/** The same, as the `style` of an `el`. */
export function lookStyle({ cloth, trim, typeface }) {
  return { "--cloth": cloth, "--trim": trim, "--display": `var(--${typeface})` };
}
