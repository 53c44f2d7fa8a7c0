// A form made from a schema.

/** @import { Fault, Fields, Render, Spot, Typing } from "../types.js" */
/** @import { Child } from "../../common/dom.js" */
import { el, select } from "../../common/dom.js";
import { icon } from "../../common/icons.js";
import { capital } from "../../common/words.js";
import { list, table, tags, ticks } from "./collections.js";
import { but, fits, inWords, isTable, kindOf, typed } from "./schema.js";
import { shown, spotsOf, suggestions } from "./spots.js";

const FOLDED = ["group", "table", "list"];
const WIDE = [...FOLDED, "ticks", "tags", "either"];
const ORDER = [["number", "text", "words", "choice"], ["tick"], ["ticks", "tags", "either"], FOLDED];

/** @param {string} text */
const withCode = (text) => text.split("`").map((part, place) => (place % 2 ? el("code", part) : part));

/**
 * Fields in a grid, like with like.
 * @param {Spot[]} spots @returns {Child}
 */
export function fieldGrid(spots) {
  /** @param {string[]} kinds */
  const ofKinds = (kinds) => spots.filter(({ schema }) => kinds.includes(kindOf(schema)));
  return ORDER.map(ofKinds).map(
    (alike, place) => alike.length > 0 && el("div.fields", { key: place }, alike.map(formField)),
  );
}

/**
 * The keys of a group that its form does not have, each with a way to drop it.
 * @param {Spot} group
 */
export function strays(group) {
  const unknown = Object.keys(group.value ?? {}).filter(
    (key) => !Object.hasOwn(group.schema.properties, key),
  );
  /** @param {string} key */
  const drop = (key) => () => group.set(but(group.value, key, undefined));
  return unknown.map((key) =>
    el(
      "p.stray",
      { key },
      el("code", `${key} = ${JSON.stringify(group.value[key])}`),
      el("button.button.small", { "aria-label": `Remove ${key}`, onclick: drop(key) }, "Remove"),
    ),
  );
}

/** @param {string} field @param {string} path */
const below = (field, path) => field === path || [".", "["].some((mark) => field.startsWith(path + mark));
/** @param {Spot} spot */
const faultsUnder = ({ faults, path }) => faults.filter(({ field }) => below(field, path));

/** @param {{text: string}[]} faults @param {string} [id] */
export function faultLines(faults, id) {
  const line = (/** @type {{text: string}} */ { text }) => el("span", capital(text));
  return faults.length > 0 && el("p.fault", { key: "fault", id }, faults.map(line));
}

/** @param {Spot} spot @returns {Child} */
export function formField(spot) {
  const { schema, id, label, path } = spot;
  const kind = fits(kindOf(schema), spot.value) ? kindOf(schema) : "misfit";
  const under = faultsUnder(spot);
  // A group's own fields tell their faults.
  const inner = FOLDED.includes(kind) ? Object.keys(schema.properties ?? shown(spot) ?? {}) : [];
  /** @param {Fault} fault */
  const told = ({ field }) =>
    inner.some((key) => below(field, kind === "list" ? `${path}[${+key + 1}]` : `${path}.${key}`));
  const faults = under.filter((fault) => !told(fault));
  const sentence = schema.description && el("p.soft", { id: `${id}-is` }, withCode(schema.description));
  const described = [faults.length && `${id}-fault`, sentence && `${id}-is`].filter(Boolean).join(" ");
  const props = {
    id,
    "aria-describedby": described || null,
    "aria-invalid": faults.length ? "true" : null,
  };
  const control = CONTROLS[kind](spot, props, formField);
  const notes = [faultLines(faults, `${id}-fault`), sentence];
  const own = { key: path, class: [kind, WIDE.includes(kind) && "wide"] };
  if (FOLDED.includes(kind)) {
    const gist = el(
      "span.soft",
      { class: under.length && "faulty" },
      under.length ? "Needs a look" : gistOf(spot),
    );
    const summary = el("summary", el("span.name", label), spot.aside, gist);
    return el(
      "details.spot",
      { ...own, id: `${id}-fold`, open: spot.unfolded?.includes(path) },
      summary,
      el("div.stack", notes, control),
    );
  }
  if (kind === "ticks") {
    return el(
      "fieldset.spot",
      { ...own, id },
      el("legend", el("span.name", label), spot.aside),
      control,
      notes,
    );
  }
  const name = el("div.label", el("label.name", { for: id }, label), spot.aside);
  return el("div.spot", own, kind === "tick" ? [control, name] : [name, control], notes);
}

/**
 * What a folded field holds, without what is as usual.
 * @param {Spot} spot
 */
function gistOf({ value, schema }) {
  if (!isTable(value)) return value === undefined ? "" : inWords(value);
  if (Object.values(value).some(isTable)) return Object.keys(value).join(", ");
  const telling = Object.entries(value).filter(([key, part]) => part !== schema.properties?.[key]?.default);
  return telling.length ? inWords(Object.fromEntries(telling)) : "";
}

/** @param {Spot} spot @param {Fields} props */
function text(spot, props) {
  const oninput = (/** @type {Typing} */ { target }) =>
    spot.set(target.value === "" ? undefined : typed(spot.schema, target.value));
  const usual = suggestions(spot);
  const placeholder = spot.usual === undefined ? null : String(spot.usual);
  const typing = { value: String(spot.value ?? ""), placeholder, oninput, autocomplete: "off" };
  return [el("input", { ...props, ...typing, list: usual?.id }), usual];
}

/** One value, or several with commas between. @param {Spot} spot @param {Fields} props */
function words(spot, props) {
  /** @param {string | number | undefined} given */
  const set = (given) => spot.set(String(given).includes(",") ? String(given).split(/, ?/) : given);
  const box = /** @type {HTMLInputElement | null} */ (document.getElementById(spot.id));
  const typing = box && box === document.activeElement;
  return text({ ...spot, set, value: typing ? box.value : [spot.value ?? []].flat().join(", ") }, props);
}

/** @param {Pick<Spot, "schema" | "label" | "value" | "usual" | "set">} spot @param {Fields} props */
export function number(spot, props) {
  const { least = -Infinity, most = Infinity } = spot.schema;
  /** @param {number} by */
  const step = (by) => {
    const from = Number(shown(spot));
    spot.set(Math.min(Math.max(Number.isInteger(from) ? from + by : 0, least), most));
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by) return;
    step(by);
    event.preventDefault();
  };
  // A keyboard has the arrow keys, so these two are not stops.
  /** @param {number} by @param {string} sign @param {string} word */
  const nudge = (by, sign, word) =>
    el("button", { tabindex: -1, "aria-label": `${word}: ${spot.label}`, onclick: () => step(by) }, sign);
  // A phone's number pad has no minus.
  const input = text(
    { id: "", path: "", faults: [], ...spot },
    { ...props, onkeydown, inputmode: least >= 0 ? "numeric" : null },
  );
  return el("div.stepper", { "data-repeats": true }, nudge(-1, "−", "Less"), input, nudge(1, "+", "More"));
}

/** @param {Spot} spot @param {Fields} props */
function choice(spot, props) {
  const values = spot.schema.enum ?? [true, false];
  const now = shown(spot);
  const all = [...(spot.schema.optional || now === undefined ? [undefined] : []), ...values];
  if (!all.includes(now)) all.push(now);
  const options = all.map((value, place) => [
    String(place),
    value === undefined ? "(not set)" : inWords(value),
  ]);
  const onchange = (/** @type {Typing} */ { target }) =>
    spot.set(all[+target.value] === spot.usual ? undefined : all[+target.value]);
  return select({ ...props, key: all.join(), value: String(all.indexOf(now)), onchange }, options);
}

/** @param {Spot} spot @param {Fields} props */
function tick(spot, props) {
  const onchange = (/** @type {Typing} */ { target }) =>
    spot.set(target.checked === spot.usual ? undefined : target.checked);
  return el("input", { ...props, type: "checkbox", checked: shown(spot) === true, onchange });
}

/**
 * One of a few words, or a list.
 * @param {Spot} spot @param {Fields} props @returns {Child}
 */
function either(spot, props) {
  const own = "these…";
  const many = spot.schema.ways?.find(({ type }) => type === "array") ?? {};
  const words = spot.schema.ways?.flatMap((way) => way.enum ?? []) ?? [];
  const listing = Array.isArray(shown(spot));
  const set = (/** @type {unknown} */ value) => spot.set(value === own ? [] : value);
  return [
    choice(
      { ...spot, value: listing ? own : spot.value, set, schema: { ...spot.schema, enum: [...words, own] } },
      props,
    ),
    listing && CONTROLS[kindOf(many)]({ ...spot, schema: many }, { "aria-label": spot.label }, formField),
  ];
}

/** @param {Spot} spot @param {Fields} props */
function misfit(spot, { id }) {
  const clear = { id, onclick: () => spot.set(undefined) };
  return el(
    "p.stray",
    el("code", JSON.stringify(spot.value)),
    el("button.button.small", clear, icon("close"), "Clear"),
  );
}

/** @param {Spot} spot */
const group = (spot) => [strays(spot), fieldGrid(spotsOf(spot))];

/** @type {Record<string, (spot: Spot, props: Fields, formField: Render) => Child>} */
const CONTROLS = { text, words, number, choice, tick, either, misfit, group, ticks, tags, table, list };
