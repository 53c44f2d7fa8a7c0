// Building and updating the page. A string child is always text, never markup.

import { settle, whileBusy } from "./guard.js";

/** @typedef {false | null | undefined | 0 | ""} Gap */
/** @typedef {Node | string | number | boolean | null | undefined | Children} Child */
/** @typedef {readonly Child[]} Children */
/** @typedef {Record<string, string | number | null | undefined>} Style */
/**
 * @template [E=HTMLElement]
 * @typedef {{[K in keyof HTMLElementEventMap as `on${K}`]?:
 *   Gap | ((event: HTMLElementEventMap[K] & {target: E, currentTarget: E}) => unknown)}
 *   & {style?: Style, [name: string]: unknown}} Props
 */
/**
 * @template {string} N
 * @typedef {(N extends `${infer T}.${string}` ? T : N) extends infer Tag extends keyof HTMLElementTagNameMap
 *   ? HTMLElementTagNameMap[Tag] : HTMLElement} Made
 */

const SVG = "http://www.w3.org/2000/svg";
const LIVE = ["value", "checked"];
const ACTS = ["onclick", "onsubmit", "onchange"];
const given = new WeakMap();

/**
 * `el("button.primary", {onclick}, "Deal")`. In `props`, `class` may be a list with falsy gaps,
 * `style` is an object of CSS properties, and `key` tells `patch` which child is which.
 * @template {string} N
 * @param {N} name
 * @param {Props<Made<N>> | Child} [props]
 * @param {...Child} children
 * @returns {Made<N>}
 */
export function el(name, props, ...children) {
  return build((tag) => document.createElement(tag), name, props, children);
}

/**
 * @param {string} name
 * @param {Props<SVGElement> | Child} [props]
 * @param {...Child} children
 * @returns {SVGElement}
 */
export function svg(name, props, ...children) {
  return build((tag) => document.createElementNS(SVG, tag), name, props, children);
}

/**
 * @param {(tag: string) => HTMLElement | SVGElement} create
 * @param {string} name
 * @param {any} props
 * @param {Children} children
 * @returns {any}
 */
function build(create, name, props, children) {
  if (props?.constructor !== Object) return build(create, name, {}, [props, children]);
  const [tag, ...named] = name.split(".");
  const node = create(tag);
  const classes = [named, props.class].flat().filter(Boolean).join(" ");
  node.append(...nodes(children));
  dress(node, { type: tag === "button" ? "button" : null, ...props, class: classes || null });
  return node;
}

/** @param {Children} children @returns {Node[]} */
function nodes(children) {
  return /** @type {unknown[]} */ (children)
    .flat(Infinity)
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : document.createTextNode(`${child}`)));
}

/** @param {HTMLElement | SVGElement} node @param {Record<string, any>} props */
function dress(node, props) {
  const before = given.get(node) ?? {};
  given.set(node, props);
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (name === "key" || value === before[name]) continue;
    if (name === "data-subject") settle(node);
    if (ACTS.includes(name) && value) Reflect.set(node, name, guarded(node, value));
    else if (name.startsWith("on") || LIVE.includes(name)) Reflect.set(node, name, value ?? null);
    else if (name === "style") restyle(node, before.style, value);
    else if (value == null || (value === false && !name.startsWith("aria-"))) {
      node.removeAttribute(name);
    } else node.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : `${value}`);
  }
}

/**
 * A handler that returns a promise keeps its control busy. If that fails, or comes to `false` as a
 * refused `attempt` does, a field goes back to showing what is so.
 * @param {HTMLElement | SVGElement} node @param {(event: Event) => unknown} handler
 */
function guarded(node, handler) {
  return async (/** @type {Event} */ event) => {
    const work = handler(event);
    if (!(work instanceof Promise)) return;
    /** @type {unknown} */
    let done = false;
    try {
      done = await whileBusy(node, work);
    } finally {
      const props = done === false ? given.get(node) : {};
      for (const name of LIVE) if (name in props) Reflect.set(node, name, props[name]);
    }
  };
}

// The Content-Security-Policy forbids style attributes, but not the style object.
/** @param {HTMLElement | SVGElement} node @param {Style} [before] @param {Style} [style] */
function restyle(node, before, style) {
  for (const name of Object.keys({ ...before, ...style })) {
    node.style.setProperty(name, `${style?.[name] ?? ""}`);
  }
}

/**
 * Make `parent` hold these children, keeping the nodes that it already has, and so their focus,
 * scroll, typed text and transitions. A listener should use its event, not a node it closed over.
 * @param {Element} parent @param {...Child} children
 */
export function patch(parent, ...children) {
  /** @param {Node} node */
  const kind = (node) => `${node.nodeName} ${given.get(node)?.key ?? ""}`;
  const spare = new Map();
  for (const old of parent.childNodes) {
    if (!spare.has(kind(old))) spare.set(kind(old), []);
    spare.get(kind(old)).push(old);
  }
  const wanted = nodes(children).map((fresh) => {
    const old = spare.get(kind(fresh))?.shift();
    if (!old || old === fresh) return fresh;
    if (old.nodeType === Node.TEXT_NODE) {
      if (old.data !== fresh.nodeValue) old.data = fresh.nodeValue;
    } else {
      const picked = old.nodeName === "SELECT" ? old.value : null;
      // A button that now says something else is no longer the one that was pressed.
      if (old.matches("button[data-busy]") && old.textContent !== fresh.textContent) {
        old.removeAttribute("data-busy");
      }
      patch(old, [...fresh.childNodes]);
      if (picked !== null && old.value !== picked) repick(old, picked || given.get(fresh)?.value);
      dress(old, given.get(fresh) ?? {});
    }
    return old;
  });
  for (const old of [...spare.values()].flat()) old.remove();
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

// An option that is moved into a list arrives selected, which nobody asked for.
/** @param {HTMLSelectElement} list @param {unknown} value */
function repick(list, value) {
  const place = [...list.options].findIndex((option) => option.value === String(value ?? ""));
  list.selectedIndex = Math.max(place, 0);
}

/** A node that the page's template holds. @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * A labelled input, with a sentence under it if given.
 * @param {Child} label @param {Child} input @param {Child} [sentence]
 */
export function field(label, input, sentence) {
  return el("label.field", el("span", label), input, sentence && el("span.soft", sentence));
}

/**
 * A labelled checkbox. `onchange` is given whether it is now ticked.
 * @param {Child} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onchange
 * @param {Child} [sentence]
 */
export function check(label, checked, onchange, sentence) {
  return el(
    "label.check",
    el("input", { type: "checkbox", checked, onchange: (event) => onchange(event.target.checked) }),
    el("span", label, sentence && el("span.soft", sentence)),
  );
}

/**
 * A drop-down list. Each choice is a value, or `[value, label]`.
 * @param {Props<HTMLSelectElement>} props
 * @param {readonly (string | number | (string | number)[])[]} choices
 */
export function select(props, choices) {
  const pairs = choices.map((choice) => (Array.isArray(choice) ? choice : [choice, choice]));
  return el(
    "select",
    props,
    pairs.map(([value, label]) => el("option", { value }, label)),
  );
}

/**
 * A form whose fields go to `work`.
 * @param {(typed: Record<string, string>, form: HTMLFormElement) => unknown} work
 * @param {Child} verb
 * @param {...Child} fields
 */
export function oneLineForm(work, verb, ...fields) {
  /** @param {Event & {target: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const typed = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(event.target)));
    return work(typed, event.target);
  };
  return el("form.row.level", { onsubmit }, fields, el("button.button", { type: "submit" }, verb));
}
