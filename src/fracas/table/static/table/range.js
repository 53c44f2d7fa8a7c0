// The range line, for systems that have positions. The near side stands under it, the rest above.

import { el } from "../common/dom.js";
import { listed } from "../common/words.js";
import { sideClass } from "./fighters.js";
import { gaugesOf } from "./gauges.js";
import { initials } from "./names.js";
import { nearSide, shownView } from "./table.js";
import { currentChoice } from "./turn.js";

const LEAST_SPAN = 4;
const MOST_PAWNS = 3;

export function rangeLine() {
  const [gauge] = gaugesOf("position");
  const placed = Object.entries(gauge ? shownView().fighters : {})
    .filter(([, fighter]) => fighter.status === "standing" && fighter[gauge.key] != null)
    .map(([name, fighter]) => ({ name, side: fighter.side, at: fighter[gauge.key] }));
  if (!placed.length) return null;
  const stops = [...new Set(placed.map(({ at }) => at))].sort((a, b) => a - b);
  const slack = Math.max(0, LEAST_SPAN - (stops.at(-1) - stops[0])) / 2;
  const [low, span] = [stops[0] - slack, stops.at(-1) - stops[0] + 2 * slack];
  const style = (at) => ({ "--at": ((at - low) / span).toFixed(3) });
  const here = (at) => placed.filter((fighter) => fighter.at === at);
  const words = stops.map(
    (at) =>
      `${listed(
        here(at).map(({ name }) => name),
        6,
      )} at ${at}`,
  );
  const groups = stops.flatMap((at) =>
    [true, false].map((near) => {
      const group = here(at).filter(({ side }) => (side === nearSide()) === near);
      const props = { key: group[0]?.name, class: near && "below", style: style(at) };
      return group.length > 0 && el("span.pawns", props, pawns(group));
    }),
  );
  return el(
    "div.range",
    {
      key: "range",
      class: stops.length === 1 && "together",
      role: "img",
      "aria-label": `${gauge.label}: ${words.join("; ")}`,
    },
    stops.map((at) => el("span.stop", { key: at, style: style(at) }, at)),
    groups,
  );
}

function pawns(group) {
  const aimed = (name) => currentChoice()?.targetState(name) === "chosen";
  const pawn = ({ name, side }, text) =>
    el("span.pawn", { class: [sideClass(side), aimed(name) && "aimed"], title: name }, text);
  if (group.length <= MOST_PAWNS) return group.map((one) => pawn(one, initials(one.name)));
  const first = group.find(({ name }) => aimed(name)) ?? group[0];
  return pawn(first, `${initials(first.name)} +${group.length - 1}`);
}
