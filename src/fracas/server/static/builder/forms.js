// A form made from a schema. Each field is a "spot": its `schema`, `label`, `path` and DOM `id`,
// its `value` (undefined until set), its `usual` value, `set(value)` and the `faults` near it.

import { el, select } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { capital } from "../common/words.js";
import { list, table, tags, ticks } from "./collections.js";
import { but, fits, inWords, isTable, kindOf, labelOf, typed } from "./schema.js";

const FOLDED = ["group", "table", "list"];
const WIDE = [...FOLDED, "ticks", "tags", "either"];
const ORDER = [["number", "text", "choice"], ["tick"], ["ticks", "tags", "either"], FOLDED];

const withCode = (text) =>
  text.split("`").map((part, place) => (place % 2 ? el("code", part) : part));

export const shown = ({ value, usual }) => value ?? usual;

/** The spot for a part of another: a field of a group, a row of a table or an item of a list. */
export function within(spot, key, part) {
  const path =
    typeof key === "number"
      ? `${spot.path}[${key + 1}]`
      : [spot.path, key].filter(Boolean).join(".");
  return {
    ...spot,
    id: `${spot.id}-${encodeURIComponent(key)}`,
    path,
    usual: undefined,
    aside: null,
    ...part,
  };
}

/** A spot for each field of a group, or for those named. */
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

/** Fields in a grid, like with like. */
export function fieldGrid(spots) {
  const ofKinds = (kinds) => spots.filter(({ schema }) => kinds.includes(kindOf(schema)));
  return ORDER.map(ofKinds).map(
    (alike, place) => alike.length > 0 && el("div.fields", { key: place }, alike.map(formField)),
  );
}

/** The keys of a group that its form does not have, each with a way to drop it. */
export function strays(group) {
  const unknown = Object.keys(group.value ?? {}).filter(
    (key) => !Object.hasOwn(group.schema.properties, key),
  );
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

const below = (field, path) =>
  field === path || [".", "["].some((mark) => field.startsWith(path + mark));
const faultsUnder = ({ faults, path }) => faults.filter(({ field }) => below(field, path));

export function faultLines(faults, id) {
  const line = ({ text }) => el("span", capital(text));
  return faults.length > 0 && el("p.fault", { key: "fault", id }, faults.map(line));
}

export function formField(spot) {
  const { schema, id, label, path } = spot;
  const kind = fits(kindOf(schema), spot.value) ? kindOf(schema) : "misfit";
  const under = faultsUnder(spot);
  // A group's own fields tell their faults.
  const inner = FOLDED.includes(kind) ? Object.keys(schema.properties ?? shown(spot) ?? {}) : [];
  const told = ({ field }) =>
    inner.some((key) => below(field, kind === "list" ? `${path}[${+key + 1}]` : `${path}.${key}`));
  const faults = under.filter((fault) => !told(fault));
  const sentence =
    schema.description && el("p.soft", { id: `${id}-is` }, withCode(schema.description));
  const described = [faults.length && `${id}-fault`, sentence && `${id}-is`]
    .filter(Boolean)
    .join(" ");
  const props = {
    id,
    "aria-describedby": described || null,
    "aria-invalid": faults.length ? "true" : null,
  };
  const control = CONTROLS[kind](spot, props);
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

/** What a folded field holds, without what is as usual. */
function gistOf({ value, schema }) {
  if (!isTable(value)) return value === undefined ? "" : inWords(value);
  if (Object.values(value).some(isTable)) return Object.keys(value).join(", ");
  const telling = Object.entries(value).filter(
    ([key, part]) => part !== schema.properties?.[key]?.default,
  );
  return telling.length ? inWords(Object.fromEntries(telling)) : "";
}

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

function text(spot, props) {
  const oninput = ({ target }) =>
    spot.set(target.value === "" ? undefined : typed(spot.schema, target.value));
  const usual = suggestions(spot);
  const placeholder = spot.usual === undefined ? null : String(spot.usual);
  const typing = { value: String(spot.value ?? ""), placeholder, oninput, autocomplete: "off" };
  return [el("input", { ...props, ...typing, list: usual && usual.id }), usual];
}

export function number(spot, props) {
  const { least = -Infinity, most = Infinity } = spot.schema;
  const step = (by) => {
    const from = Number(shown(spot));
    spot.set(Math.min(Math.max(Number.isInteger(from) ? from + by : 0, least), most));
  };
  const onkeydown = (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (by) (step(by), event.preventDefault());
  };
  // A keyboard has the arrow keys, so these two are not stops.
  const nudge = (by, sign, word) =>
    el(
      "button",
      { tabindex: -1, "aria-label": `${word}: ${spot.label}`, onclick: () => step(by) },
      sign,
    );
  // A phone's number pad has no minus.
  const input = text(spot, { ...props, onkeydown, inputmode: least >= 0 ? "numeric" : null });
  return el("div.stepper", nudge(-1, "−", "Less"), input, nudge(1, "+", "More"));
}

function choice(spot, props, values = spot.schema.enum ?? [true, false]) {
  const now = shown(spot);
  const all = [...(spot.schema.optional || now === undefined ? [undefined] : []), ...values];
  if (!all.includes(now)) all.push(now);
  const options = all.map((value, place) => [
    String(place),
    value === undefined ? "(not set)" : inWords(value),
  ]);
  const onchange = ({ target }) =>
    spot.set(all[target.value] === spot.usual ? undefined : all[target.value]);
  return select({ ...props, key: all.join(), value: String(all.indexOf(now)), onchange }, options);
}

function tick(spot, props) {
  const onchange = ({ target }) =>
    spot.set(target.checked === spot.usual ? undefined : target.checked);
  return el("input", { ...props, type: "checkbox", checked: shown(spot) === true, onchange });
}

/** One of a few words, or a list. */
function either(spot, props) {
  const own = "these…";
  const many = spot.schema.ways.find(({ type }) => type === "array");
  const words = spot.schema.ways.flatMap((way) => way.enum ?? []);
  const listing = Array.isArray(shown(spot));
  const set = (value) => spot.set(value === own ? [] : value);
  return [
    choice({ ...spot, value: listing ? own : spot.value, set }, props, [...words, own]),
    listing && CONTROLS[kindOf(many)]({ ...spot, schema: many }, { "aria-label": spot.label }),
  ];
}

function misfit(spot, { id }) {
  const clear = { id, onclick: () => spot.set(undefined) };
  return el(
    "p.stray",
    el("code", JSON.stringify(spot.value)),
    el("button.button.small", clear, icon("close"), "Clear"),
  );
}

const group = (spot) => [strays(spot), fieldGrid(spotsOf(spot))];

const CONTROLS = { text, number, choice, tick, either, misfit, group, ticks, tags, table, list };
