// The faces and back of the pack, on a 100 by 140 card. Suits are paths, since phones turn the
// characters into emoji.

/** @import { Child } from "./dom.js" */
import { svg } from "./dom.js";

const [RED, BLACK, GOLD, BLUE, IVORY, SKIN] = [
  "#c21f30",
  "#1c1b22",
  "#dfa92f",
  "#274b86",
  "#fffdf6",
  "#fbe6c8",
];
const FIGURES = "Georgia, 'Times New Roman', serif";

/** @type {Record<string, string>} */
const SUITS = {
  S: "M0-10C3-5 9-2 9 3a4.4 4.4 0 0 1-8 2.5Q1.3 8.5 3.5 10h-7Q-1.3 8.5-1 5.5A4.4 4.4 0 0 1-9 3C-9-2-3-5 0-10z",
  H: "M0 10C-3 5-9.5 1-9.5-4.2A4.8 4.8 0 0 1 0-5a4.8 4.8 0 0 1 9.5.8C9.5 1 3 5 0 10z",
  D: "M0-10.5Q3.5-4.5 8 0 3.5 4.5 0 10.5-3.5 4.5-8 0-3.5-4.5 0-10.5z",
  C: "M-2.4-1.6a4.6 4.6 0 1 1 4.8 0A4.6 4.6 0 1 1 1 4.6Q1.3 8.5 3.5 10h-7Q-1.3 8.5-1 4.6A4.6 4.6 0 1 1-2.4-1.6z",
};

// Heights of the pips in the two outer columns, then in the middle one.
/** @type {Record<string, number[][]>} */
const PIPS = {
  2: [[], [32, 108]],
  3: [[], [32, 70, 108]],
  4: [[32, 108], []],
  5: [[32, 108], [70]],
  6: [[32, 70, 108], []],
  7: [[32, 70, 108], [51]],
  8: [
    [32, 70, 108],
    [51, 89],
  ],
  9: [[30, 57, 83, 110], [70]],
  10: [
    [30, 57, 83, 110],
    [43, 97],
  ],
};

/** @type {Record<string, string>} */
const HATS = {
  K: "M40 35l-3-14 7 6 6-9 6 9 7-6-3 14z",
  Q: "M41 35l-2-9q4 3 6-3 3 3 5-3 2 6 5 3 2 6 6 3l-2 9z",
  J: "M39 36q-4-11 9-12l17-2q0 9-5 14z",
};
/** @type {Record<string, string>} */
const HELD = {
  K: "M69 27l2 4v22h3v2h-3v7h-4v-7h-3v-2h3V31z",
  Q: "M68.5 60V47a3 3 0 1 1-2-5 3 3 0 1 1 5 0 3 3 0 1 1-2 5v13z",
  J: "M68 62V36l-2-2 3-8 3 8-2 2v3l4-1v7l-4-1v18z",
};

/** @param {string} suit */
const inkOf = (suit) => ("HD".includes(suit) ? RED : BLACK);
/** @param {string} d @param {string} fill */
const shape = (d, fill) => svg("path", { d, fill });
/** @param {() => Child} half */
const bothWays = (half) => [half(), svg("g", { transform: "rotate(180 50 70)" }, half())];
/** @param {...Child} parts */
const outlined = (...parts) =>
  svg("g", { stroke: BLACK, "stroke-width": 0.7, "stroke-linejoin": "round" }, parts);

/** @param {string} suit @param {number} x @param {number} y @param {number} size */
function pip(suit, x, y, size, fill = inkOf(suit)) {
  const transform = `translate(${x} ${y}) scale(${size}) rotate(${y > 70 ? 180 : 0})`;
  return svg("path", { d: SUITS[suit], fill, transform });
}

/**
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {string} fill
 * @param {object} [more]
 */
function lettering(text, x, y, size, fill, more) {
  const font = { "font-family": FIGURES, "font-weight": 700, "font-size": size };
  return svg("text", { x, y, fill, "text-anchor": "middle", ...font, ...more }, text);
}

/** @param {string} rank @param {string} suit */
function corner(rank, suit) {
  const narrow = { 10: 20, Q: 17, K: 17 }[rank];
  const fit = narrow && { textLength: narrow, lengthAdjust: "spacingAndGlyphs" };
  const lining = { "font-family": "'Times New Roman', Times, serif", ...fit };
  return [lettering(rank, 12.5, 24, 26, inkOf(suit), lining), pip(suit, 12.5, 37, 0.8)];
}

/** @param {string} rank @param {string} suit */
function courtier(rank, suit) {
  const [robe, sash] = inkOf(suit) === RED ? [RED, BLUE] : [BLUE, RED];
  const hair = rank === "Q" ? "M41 34q-6 12-5 22h28q1-10-5-22z" : "M41 34q-5 10-3 16h24q2-6-3-16z";
  return [
    outlined(
      shape(hair, { K: "#d9d4c7", Q: GOLD, J: "#8a5524" }[rank] ?? GOLD),
      shape("M25 70q1-15 18-19h14q17 4 18 19z", robe),
      shape("M41 52l4 18h10l4-18z", GOLD),
      shape("M33 56l5 14h4l-5-17zM67 56l-5 14h-4l5-17z", sash),
      shape("M41 51q9 12 18 0l-5-3h-8z", IVORY),
      shape("M42.5 34v8a7.5 9 0 0 0 15 0v-8z", SKIN),
      rank === "K" && shape("M42.5 43q0 10 7.5 14 7.5-4 7.5-14-3 4-7.5 2-4.5 2-7.5-2z", "#d9d4c7"),
      shape(HATS[rank], rank === "J" ? robe : GOLD),
      shape("M40 32.5h20V36H40z", rank === "J" ? GOLD : robe),
      shape(HELD[rank], rank === "Q" ? RED : "#c9cfd8"),
      shape("M45 39.5h3M52 39.5h3M50 40v3.5h-1M48 47q2 1 4 0", "none"),
    ),
    pip("D", 50, 64, 0.35, robe),
    pip(suit, 31.5, 27, 0.5),
  ];
}

/** @param {string} rank @param {string} suit */
function middle(rank, suit) {
  if (rank in HATS) {
    const frame = { x: 24.5, y: 15, width: 51, height: 110, rx: 3 };
    return [svg("rect", { ...frame, fill: "#faf0d5", stroke: GOLD }), bothWays(() => courtier(rank, suit))];
  }
  if (rank === "A") {
    const ring = { cx: 50, cy: 70, fill: "none", stroke: GOLD };
    return [
      svg("circle", { ...ring, r: 28 }),
      svg("circle", { ...ring, r: 31, "stroke-dasharray": "1 2.5", "stroke-width": 1.5 }),
      pip(suit, 50, 70, 2.1),
    ];
  }
  const [outer, inner] = PIPS[rank];
  return [
    outer.map((y) => [pip(suit, 34.5, y, 0.98), pip(suit, 65.5, y, 0.98)]),
    inner.map((y) => pip(suit, 50, y, 0.98)),
  ];
}

function jester() {
  /** @param {number} cx @param {number} cy */
  const bell = (cx, cy) => svg("circle", { cx, cy, r: 3.5, fill: GOLD });
  return [
    bothWays(() => [..."JOKER"].map((letter, i) => lettering(letter, 11, 17 + i * 13, 14, RED))),
    outlined(
      shape("M38 86L27 102l14-4 9 14 9-14 14 4-11-16z", BLUE),
      shape("M38 68v10a12 14 0 0 0 24 0V68z", SKIN),
      shape("M42 68q-3-22 8-36 11 14 8 36z", GOLD),
      shape("M38 68q-1-14-13-11 17-18 25 11z", RED),
      shape("M62 68q1-14 13-11-17-18-25 11z", BLUE),
      shape("M37 66h26v5H37z", RED),
      shape("M43 83q7 8 14 0-7 3-14 0z", IVORY),
      shape("M42 77q2.5-3 5 0M53 77q2.5-3 5 0", "none"),
      [bell(25, 59), bell(50, 31), bell(75, 59), bell(50, 112)],
    ),
  ];
}

function back() {
  const dyed = { fill: "var(--trim-dark)" };
  const gilt = { fill: "none", stroke: IVORY };
  const lattice = [];
  for (let y = 21; y < 125; y += 14) {
    for (let x = 22; x < 85; x += 14) lattice.push(`M${x} ${y - 7}l7 7-7 7-7-7z`);
  }
  return [
    svg("rect", { x: 6, y: 6, width: 88, height: 128, rx: 4, style: dyed }),
    svg("rect", { x: 11, y: 11, width: 78, height: 118, rx: 2, ...gilt }),
    svg("path", { d: lattice.join(""), ...gilt, opacity: 0.45 }),
    svg("circle", { cx: 50, cy: 70, r: 19, stroke: IVORY, "stroke-width": 1.5, style: dyed }),
    shape("M50 55q2 13 15 15-13 2-15 15-2-13-15-15 13-2 15-15z", IVORY),
  ];
}

/** @param {string} rank @param {string} suit */
function standIn(rank, suit) {
  return [
    svg("rect", { x: 2, y: 112, width: 96, height: 20, fill: GOLD }),
    lettering("JOKER", 50, 128, 16, BLACK),
    corner(rank, suit),
  ];
}

/**
 * The shapes of `10S`, `JK` or `JK=AS`, or of a card's back if given nothing.
 * @param {string | null} [card]
 */
export function cardArt(card) {
  const stock = svg("rect", { width: 100, height: 140, rx: 7, fill: IVORY });
  if (!card || card === "JK") return [stock, card ? jester() : back()];
  const face = card.replace("JK=", "");
  const [rank, suit] = [face.slice(0, -1), face.slice(-1)];
  const corners = face === card ? bothWays(() => corner(rank, suit)) : standIn(rank, suit);
  return [stock, middle(rank, suit), corners];
}
