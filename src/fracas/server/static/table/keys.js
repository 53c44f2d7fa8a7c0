const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Arrow keys, Home and End move among a group's buttons, so that Tab need stop there only once. */
export function rove(event) {
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const place = buttons.indexOf(document.activeElement);
  const to = { Home: 0, End: buttons.length - 1 }[event.key] ?? place + STEPS[event.key];
  if (!buttons[to]) return;
  event.preventDefault();
  buttons[to].focus();
}

/** After a tap made with a key, go on to the first of these that is on the page. */
export async function leadOn(event, done, ...selectors) {
  await done;
  if (event.detail !== 0) return;
  setTimeout(() =>
    selectors
      .map((s) => document.querySelector(s))
      .find(Boolean)
      ?.focus(),
  );
}
