/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * Arrow keys, Home and End move among a group's buttons, so that Tab need stop there only once.
 * @param {KeyboardEvent & {currentTarget: Element}} event
 */
export function rove(event) {
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const place = buttons.findIndex((button) => button.matches(":focus"));
  const to = { Home: 0, End: buttons.length - 1 }[event.key] ?? place + STEPS[event.key];
  if (!buttons[to]) return;
  event.preventDefault();
  buttons[to].focus();
}

/**
 * After a tap made with a key, go on to the first of these that is on the page.
 * @param {MouseEvent} event @param {unknown} done @param {...string} selectors
 */
export async function leadOn(event, done, ...selectors) {
  await done;
  if (event.detail !== 0) return;
  const first = () => selectors.map((selector) => document.querySelector(selector)).find(Boolean);
  setTimeout(() => /** @type {HTMLElement | undefined} */ (first())?.focus());
}
