// A crowd with no room for panels: a counter for each who stands, with like fighters together.

import { el } from "../../common/dom.js";
import { gaugesOf, metersOf } from "./gauges.js";
import { initials } from "./names.js";

/** @import { Fighter } from "../state/types.js" */

/** @type {Record<string, number>} */
const LOOKS = { unhurt: 1, bloodied: 0.6, "near the end": 0.2 };

/** @param {Fighter} fighter */
function healthOf(fighter) {
  const shares = metersOf(fighter)
    .filter(({ spent }) => !spent)
    .map(({ key }) => fighter[key] / (fighter.full[key] || 1));
  return fighter.veiled ? LOOKS[fighter.health] : Math.min(1, ...shares);
}

/**
 * @param {[string, Fighter][]} standing
 * @param {(name: string, fighter: Fighter) => Record<string, any>} propsOf what a panel would have
 */
export function crowd(standing, propsOf) {
  /** @param {string} name */
  const stemOf = (name) => /^(.*) \d+$/s.exec(name)?.[1] ?? "";
  const stems = [...new Set(standing.map(([name]) => stemOf(name)))];
  const [first] = gaugesOf("meter");
  /** @param {[string, Fighter]} member */
  const counter = ([name, fighter]) => {
    const share = healthOf(fighter);
    const own = stemOf(name) ? name.slice(stemOf(name).length) : initials(name);
    const props = propsOf(name, fighter);
    return el(
      "button.fighter.chip",
      { ...props, class: [...props.class, fighter.conditions.length && "marked"], title: name },
      el("b", own),
      el("span.meter", { class: share <= 1 / 3 && "low", style: { "--share": share.toFixed(2) } }),
      first && !fighter.veiled && el("small", fighter[first.key]),
    );
  };
  return stems.map((stem) =>
    el(
      "div.kind",
      { key: stem },
      stem && el("span.stem", stem),
      standing.filter(([name]) => stemOf(name) === stem).map(counter),
    ),
  );
}
