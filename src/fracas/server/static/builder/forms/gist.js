/** @import { Fields, Schema } from "../types.js" */
import { el } from "../../common/dom.js";
import { inWords, statLabel } from "./schema.js";

/**
 * A sheet in a line.
 * @param {Fields} fields @param {Schema} sheet
 */
export function gist(fields, { properties }) {
  /** @param {string} key */
  const stat = (key) => {
    const value = fields[key];
    return el("span", value === true ? statLabel(key) : [statLabel(key), " ", el("b", inWords(value))]);
  };
  const given = Object.keys(properties).filter((key) => fields[key] != null && fields[key] !== "");
  return el("p.gist.soft", given.length ? given.map(stat) : "The usual stats");
}
