// Where each card lies within its pile.

import { CARD_WIDTH, INDEX_HEIGHT } from "../../art/deck.js";
import { TALLEST_STRIP } from "./frame.js";
import { cardsIn, COLUMNS, FOUNDATIONS, isKlondike } from "./piles.js";

/** @import { CardView, Table } from "../protocol.js" */
/** @import { Frame, Rect } from "./frame.js" */
/** @import { Pile } from "./piles.js" */
/**
 * @typedef {object} Look
 * @property {number} indexScale
 * @property {boolean} [stacked] It lies squarely on another card, and casts no shadow of its own.
 * @property {boolean} [fanned] Only its left edge shows.
 * @property {boolean} [covered] Only its top strip shows.
 * @property {boolean} [sliver] It is face down, and barely shows.
 * @property {boolean} [shaded] It is face up, but not part of the run that can move.
 */
/** @typedef {Rect & CardView & Look & {pile: Pile, index: number}} Spot */
/** @typedef {Record<Pile, Spot[]>} Layout */
/** @typedef {{pile: Pile, index: number}} Place */

const THINNEST_STRIP = 3;
/** What a movable card keeps, even if the cards above it have to become slivers. */
const MOVABLE_STRIP = 13;
const CROWDED_STRIP = 20;
const SPREAD_STRIP = 30;
/** The share of its strip that a card keeps when others spread. */
const SPREAD_KEEPS = 0.75;
const STOCK_STEP = 0.15;
const FAN_STEP = 0.42;

/** @type {(values: number[]) => number} */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @type {(frame: Frame) => number} */
const indexHeight = (frame) => (frame.width * INDEX_HEIGHT) / CARD_WIDTH;

/**
 * How much of each covered card shows. Face-down cards give way first, and movable ones last.
 * @type {(cards: CardView[], movable: number, room: number, frame: Frame) => number[]}
 */
function strips(cards, movable, room, frame) {
  const covered = cards.slice(0, -1);
  const hidden = covered.filter((card) => !card.face).length;
  const shown = covered.length - hidden;
  const free = Math.min(shown, Math.max(0, movable - 1));
  const tallest = Math.max(frame.rails ? frame.width * 0.5 : TALLEST_STRIP, indexHeight(frame) * frame.indexScale);
  const thinnest = Math.min(Math.max(THINNEST_STRIP, frame.width / 22), room / 60);
  const loose = Math.min(frame.width * (frame.rails ? 0.18 : 0.26), 22);
  const down = Math.max(thinnest, Math.min(loose, (room - shown * tallest) / (hidden || 1)));
  const rest = room - hidden * down;
  const even = Math.min(tallest, rest / (shown || 1));
  // Slivers help nobody, so movable cards take more than their share only from a column of over 30.
  const least = cards.length > 30 ? Math.min(MOVABLE_STRIP, (rest - (shown - free) * thinnest) / (free || 1)) : 0;
  const moving = Math.max(even, least);
  const buried = Math.min(even, (rest - free * moving) / (shown - free || 1));
  return covered.map((card, index) => (!card.face ? down : index >= covered.length - free ? moving : buried));
}

/** @type {(sizes: number[], room: number) => number[]} Fits `sizes` into `room`, widening the first few. */
function favourFirst(sizes, room) {
  const spare = sizes.map((size) => Math.min(size, Math.max(THINNEST_STRIP, size * SPREAD_KEEPS)));
  let left = room;
  const near = sizes.slice(0, 3).map((size, index) => {
    const wanted = size > spare[index] ? Math.max(size, SPREAD_STRIP - 5 * index) : size;
    const given = Math.max(0, Math.min(wanted, left - sum(spare.slice(index + 1))));
    left -= given;
    return given;
  });
  const far = sizes.slice(3);
  return [...near, ...far.map((size) => (size * left) / sum(far))];
}

/** @type {(sizes: number[], focus: number) => number[]} Opens a column around a card, which stays under the finger. */
function spread(sizes, focus) {
  const above = sizes.slice(0, focus);
  const below = sizes.slice(focus);
  const lift = below.length ? (Math.max(0, SPREAD_STRIP - below[0]) * sum(above)) / sum(sizes) : 0;
  return [...favourFirst(above.reverse(), sum(above) - lift).reverse(), ...favourFirst(below, sum(below) + lift)];
}

/** @type {(spots: Spot[], frame: Frame) => boolean} */
export function isCrowded(spots, frame) {
  const tight = Math.min(CROWDED_STRIP, indexHeight(frame));
  return spots.some((spot, index) => spot.face && spots[index + 1]?.y - spot.y < tight);
}

/**
 * @param {Table} table
 * @param {Frame} frame
 * @param {number} reserved The height that banners take from the columns.
 * @param {Place | null} focus The card under the finger, or selected.
 * @returns {Layout}
 */
export function layOut(table, frame, reserved, focus) {
  /** @type {(pile: Pile, adjust: (index: number, slot: Rect) => Partial<Spot>) => Spot[]} */
  const lay = (pile, adjust) =>
    cardsIn(table, pile).map((card, index) => {
      const slot = frame.slots[pile];
      return { ...slot, ...card, pile, index, indexScale: frame.indexScale, ...adjust(index, slot) };
    });
  const forward = frame.rails ? frame.side !== "bottom" : frame.side === "left";
  /** @type {(slot: Rect, distance: number) => Partial<Spot>} */
  const along = (slot, distance) =>
    frame.rails ? { y: slot.y + Math.round(distance) } : { x: slot.x + Math.round(distance) };

  /** @type {Layout} */
  const layout = {};
  /** @type {(index: number) => number} Spiderette's stock shows one packet for each deal. */
  const packet = (index) =>
    table.deals_left ? table.deals_left - 1 - Math.floor((table.stock.length - 1 - index) / COLUMNS.length) : 0;
  layout.s = lay("s", (index, slot) => ({
    ...along(slot, packet(index) * frame.width * STOCK_STEP * (forward ? 1 : -1)),
    stacked: index > 0 && packet(index) === packet(index - 1),
  }));

  const fan = Math.max(1, Math.min(table.fan, table.waste.length));
  layout.w = lay("w", (index, slot) => {
    const place = index - (table.waste.length - fan);
    return {
      ...along(slot, (Math.max(0, place) - (forward ? 0 : fan - 1)) * frame.width * FAN_STEP),
      stacked: index > 0 && place <= 0,
      fanned: !frame.rails && place >= 0 && place < fan - 1,
    };
  });

  for (const pile of FOUNDATIONS) layout[pile] = lay(pile, (index) => ({ stacked: index > 0 }));

  const room = Math.max(frame.height / 2, frame.field.height - frame.height - reserved);
  COLUMNS.forEach((pile, lane) => {
    const cards = table.columns[lane];
    /** @type {(sizes: number[]) => Spot[]} */
    const column = (sizes) =>
      lay(pile, (index, slot) => ({
        y: slot.y + Math.round(sum(sizes.slice(0, index))),
        indexScale: Math.min(frame.indexScale, Math.floor(((sizes[index] ?? Infinity) / indexHeight(frame)) * 50) / 50),
        covered: index < sizes.length,
        sliver: !cards[index].face && sizes[index] < frame.width / 10,
        shaded: !isKlondike(table) && !!cards[index].face && index < cards.length - table.movable[lane],
      }));
    const sizes = strips(cards, table.movable[lane], room, frame);
    layout[pile] = column(sizes);
    if (focus?.pile === pile && cards[focus.index]?.face && isCrowded(layout[pile], frame)) {
      layout[pile] = column(spread(sizes, focus.index));
    }
  });
  return layout;
}
