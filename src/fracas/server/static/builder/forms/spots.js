// A spot is one field of a form: see types.js.

/** @import { Spot } from "../types.js" */
import { el } from "../../common/dom.js";
import { but, labelOf } from "./schema.js";

/** @param {Pick<Spot, "value" | "usual">} spot */
export const shown = ({ value, usual }) => value ?? usual;

/**
 * The spot for a part of another: a field of a group, a row of a table or an item of a list.
 * @param {Spot} spot @param {string | number} key @param {Partial<Spot>} [part] @returns {Spot}
 */
export function within(spot, key, part) {
  const path =
    typeof key === "number" ? `${spot.path}[${key + 1}]` : [spot.path, key].filter(Boolean).join(".");
  return {
    ...spot,
    id: `${spot.id}-${encodeURIComponent(key)}`,
    path,
    usual: undefined,
    aside: null,
    ...part,
  };
}

/**
 * A spot for each field of a group, or for those named.
 * @param {Spot} group
 */
export function spotsOf(group, keys = Object.keys(group.schema.properties)) {
  return keys.map((key) =>
    within(group, key, {
      key,
      schema: group.schema.properties[key],
      label: (group.labelOf ?? labelOf)(key),
      value: group.value?.[key] ?? undefined,
      usual: group.usual?.[key] ?? group.schema.properties[key].default ?? undefined,
      set: (value) => group.set(but(group.value, key, value)),
    }),
  );
}

/** @param {Spot} spot */
export function suggestions({ id, schema }) {
  const words = schema.suggestions ?? schema.ways?.flatMap((way) => way.enum ?? []);
  return (
    words &&
    el(
      "datalist",
      { id: `${id}-usual` },
      words.map((value) => el("option", { value })),
    )
  );
}
