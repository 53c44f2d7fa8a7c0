// No control acts twice, or on what has not been seen. Every page has this guard: see page.js.
//
// A control is deaf for a moment after it is pressed, and so is whatever comes to lie under that
// finger. It stays deaf until the promise that its handler returned is settled. A part of the page
// with a `data-subject` is deaf for a moment whenever that subject changes. A control within
// `data-repeats`, such as a stepper, may be pressed as fast as one likes.

/** Longer than the gap in a double tap, and about the time that it takes to read a button. */
const SETTLE_MS = 450;
const CONTROLS = "button, a[href], summary, input[type=checkbox]";
const DEAF = "[data-settling], [data-busy]";

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();
/** @type {{x: number, y: number, until: number} | null} */
let finger = null;

/** Make a node, and all within it, deaf for a moment. @param {Element} node */
export function settle(node, ms = SETTLE_MS) {
  node.setAttribute("data-settling", "");
  clearTimeout(timers.get(node));
  const timer = setTimeout(() => node.removeAttribute("data-settling"), ms);
  timers.set(node, timer);
}

/** Keep a control or form deaf until its work is done. @param {Element} node @param {Promise<unknown>} work */
export function whileBusy(node, work) {
  if (!node.matches(`form, ${CONTROLS}`) || node.closest("[data-repeats]")) return work;
  node.setAttribute("data-busy", "");
  return work.finally(() => node.removeAttribute("data-busy"));
}

/** Whether a press now would be the second of a double tap. */
export const justTapped = () => finger !== null;

function coverFinger() {
  if (!finger) return;
  const under = document.elementFromPoint(finger.x, finger.y)?.closest(CONTROLS);
  const left = finger.until - performance.now();
  if (left <= 0) finger = null;
  else if (under && !under.closest(DEAF)) settle(under, left);
}

function followFinger() {
  coverFinger();
  if (finger) requestAnimationFrame(followFinger);
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  if (!control) return;
  coverFinger();
  // Enter in a field presses its form's button, and whoever typed there has seen the form.
  const typed = event.detail === 0 && document.activeElement?.matches("input:not([type=checkbox])");
  if (typed ? control.matches(DEAF) : control.closest(DEAF)) return ignore(event);
  if (control.closest("[data-repeats]")) return;
  settle(control);
  if (event.detail === 0) return;
  if (!finger) requestAnimationFrame(followFinger);
  finger = { x: event.clientX, y: event.clientY, until: performance.now() + SETTLE_MS };
}

export function guardPage() {
  /** @param {Event} event @param {string} selector */
  const at = ({ target }, selector) => target instanceof Element && target.matches(selector);
  addEventListener("click", onClick, true);
  addEventListener("pointermove", coverFinger, true);
  addEventListener("submit", (event) => at(event, "[data-busy]") && ignore(event), true);
  // A key that is held down would press one button after another.
  const held = (/** @type {KeyboardEvent} */ event) => event.repeat && event.key === "Enter";
  addEventListener("keydown", (event) => held(event) && !at(event, "textarea") && ignore(event), true);
}
