// What a card shows below its index strip.

import { dots, line, pair, patch, pip, place } from "./draw.js";
import { PIPS } from "./glyphs.js";
import { JACKS } from "./jacks.js";
import { KINGS } from "./kings.js";
import { QUEENS } from "./queens.js";

/** @type {Record<string, Record<string, string>>} */
const COURTS = { J: JACKS, Q: QUEENS, K: KINGS };

const NICHE = patch("halo", "M-45 57V9a45 45 0 0 1 90 0v48z");

/** @type {(radius: number, degrees: number) => string} */
function polar(radius, degrees) {
  const angle = (degrees * Math.PI) / 180;
  return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
}

/** @type {(count: number, draw: (degrees: number) => string) => string} */
const around = (count, draw) => Array.from({ length: count }, (_, i) => draw((360 * i) / count)).join("");

/** @type {(radii: number[], reach: number) => string} */
const web = (radii, reach) =>
  around(10, (a) => {
    const threads = radii.map((r) => `M${polar(r, a)}Q${polar(r * 0.82, a + 18)} ${polar(r, a + 36)}`);
    return `M0 0L${polar(reach, a)}${threads.join("")}`;
  });

const SPIDER =
  line("gold", 1.2, pair("M1 -3L4.5 -7L3.5 -12M1 -2L7.5 -4.5L9.5 -9M1 -1L8.5 0.5L11 5.5M1 0L7 5.5L6 12")) +
  patch("gold", `${dots(2.7, "0 -3")}M0-1c-6.5 2-4.5 9 0 11.5C4.5 8 6.5 1 0-1z`);

const STAR = patch("gold", "M0-11Q1.4-1.4 9 0 1.4 1.4 0 11-1.4 1.4-9 0-1.4-1.4 0-11z");

/** The light that falls across a large pip. */
export const SHARED_DEFS = `<radialGradient id="art-sheen" cx=".3" cy=".25" r=".7">
  <stop stop-color="#fff" stop-opacity=".15"/><stop offset="1" stop-color="#fff" stop-opacity="0"/>
</radialGradient>`;

/** @type {(suit: string, x: number, y: number, height: number) => string} */
const largePip = (suit, x, y, height) =>
  pip("suit", suit, x, y, height) +
  place(x, y, height / 100, `<path class="art-sheen" fill="url(#art-sheen) none" d="${PIPS[suit]}"/>`);

/** @type {(suit: string) => string} */
function ace(suit) {
  if (suit === "S") {
    return line("slate", 0.7, web([28, 36, 44], 46)) + largePip(suit, 0, -2, 70) + place(0, -1, 1.15, SPIDER);
  }
  const rays = around(24, (a) => `M${polar(38.5, a)}L${polar(a % 30 ? 40.5 : 43, a)}`);
  const y = { H: 2.5, C: -2 }[suit] ?? 0;
  return (
    patch("halo", dots(35, "0 0")) +
    line("brass", 1.1, dots(35, "0 0") + rays) +
    largePip(suit, 0, y, suit === "D" ? 62 : 53) +
    place(0, suit === "C" ? 1 : 0, 1, STAR)
  );
}

/**
 * @param {string} rank
 * @param {string} suit
 * @returns {string} Markup in the card's own units.
 */
export function figure(rank, suit) {
  const court = COURTS[rank]?.[suit];
  if (court) return place(50, 82, 1, `${NICHE}<g class="art-court">${court}</g>`);
  if (rank === "A") return place(50, 89, 1, ace(suit));
  return largePip(suit, 50, 89, suit === "D" ? 74 : 68);
}
