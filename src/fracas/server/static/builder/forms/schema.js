// Reading the JSON Schema of a system's forms.

/** @import { Fields, Schema } from "../types.js" */
import { capital } from "../../common/words.js";

/** @param {any} value */
export const isTable = (value) => value?.constructor === Object;

/**
 * A schema with every `$ref` followed, and "or null" folded into `optional`.
 * @param {Fields} schema @returns {Schema}
 */
export function resolved(schema, root = schema) {
  if ("least" in schema) return schema;
  const { $ref, $defs, anyOf, ...own } = schema;
  /** @param {Fields} inner */
  const within = (inner) => resolved(inner, root);
  if ($ref) return within({ ...root.$defs[$ref.split("/").at(-1)], description: "", ...own });
  if (anyOf) {
    const ways = anyOf.filter((/** @type {Schema} */ { type }) => type !== "null").map(within);
    const optional = ways.length < anyOf.length;
    return ways.length === 1 ? { ...ways[0], ...own, optional } : { ...own, ways, optional };
  }
  if (own.items) own.items = within(own.items);
  if (isTable(own.additionalProperties)) own.rows = within(own.additionalProperties);
  if (own.properties) {
    const fields = Object.entries(own.properties).map(([key, field]) => [key, within(field)]);
    own.properties = Object.fromEntries(fields);
  }
  return { ...own, least: own.minimum, most: own.maximum };
}

/**
 * Which control edits a field.
 * @param {Schema} schema @returns {string}
 */
export function kindOf(schema) {
  const listing = schema.ways?.some(({ type }) => type === "array");
  if (schema.ways) return !listing ? "text" : schema.ways.some((way) => way.enum) ? "either" : "words";
  if (schema.enum) return "choice";
  if (schema.type === "boolean") return schema.optional ? "choice" : "tick";
  if (schema.type === "integer") return "number";
  if (schema.type === "object") return schema.properties ? "group" : "table";
  if (schema.type !== "array") return "text";
  return schema.items?.enum ? "ticks" : schema.items?.type === "object" ? "list" : "tags";
}

/**
 * Whether a control can show this value. A file may hold anything.
 * @param {string} kind @param {unknown} value
 */
export function fits(kind, value) {
  if (value === undefined) return true;
  if (kind === "group" || kind === "table") return isTable(value);
  if (["ticks", "list", "tags"].includes(kind)) return Array.isArray(value);
  if (kind === "tick") return typeof value === "boolean";
  return kind === "either" || kind === "words" ? !isTable(value) : typeof value !== "object";
}

/**
 * What was typed, as a number if the field takes one. The engine refuses what is neither.
 * @param {Schema} schema @param {string} text
 */
export function typed(schema, text) {
  const types = (schema.ways ?? [schema]).map(({ type }) => type);
  const numeric = types.includes("integer") || types.includes("number");
  return numeric && text !== "" && String(Number(text)) === text && Number.isFinite(Number(text))
    ? Number(text)
    : text;
}

/**
 * A value to start a new row from.
 * @param {Schema} schema @returns {unknown}
 */
export function blank(schema) {
  const kind = kindOf(schema);
  if (kind === "group") {
    return Object.fromEntries(
      (schema.required ?? []).map((/** @type {string} */ key) => [key, blank(schema.properties[key])]),
    );
  }
  if (kind === "number") return Math.max(schema.least ?? 1, 1);
  if (kind === "ticks") return schema.items.enum.slice(0, schema.minItems ?? 0);
  return { choice: schema.enum?.[0], tick: false, table: {}, list: [], tags: [] }[kind] ?? "";
}

/**
 * A table with one key set, or taken out if the value is `undefined`.
 * @param {Fields | undefined} table @param {string} key @param {unknown} value
 */
export function but(table, key, value) {
  const changed = { ...table, [key]: value };
  if (value === undefined) delete changed[key];
  return changed;
}

/** @param {any} a @param {any} b @returns {boolean} */
export function same(a, b) {
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return (a ?? null) === (b ?? null);
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}

/** @param {string} key */
export const spaced = (key) => String(key).replaceAll("_", " ");

// Two letters and no vowel, as in `max_hp`.
const ABBREVIATION = /\b[b-df-hj-np-tv-xz]{2}\b/g;
/** @param {string} key */
export const labelOf = (key) => capital(spaced(key).replace(ABBREVIATION, (word) => word.toUpperCase()));

/**
 * On a sheet, a very short name is an abbreviation.
 * @param {string} key
 */
export const statLabel = (key) => (key.length <= 3 ? key.toUpperCase() : labelOf(key));

/**
 * A value in a few words.
 * @param {any} value @returns {string}
 */
export function inWords(value) {
  if (Array.isArray(value)) return value.map((item) => item?.name ?? inWords(item)).join(", ") || "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (!isTable(value)) return String(value);
  return (
    Object.entries(value)
      .map(([key, part]) => `${spaced(key)} ${inWords(part)}`)
      .join(", ") || "none"
  );
}
