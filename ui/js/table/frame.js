// Where the piles lie on a table of a given size.

import { CARD_HEIGHT, CARD_WIDTH, INDEX_HEIGHT } from "../../art/deck.js";
import { COLUMNS, FOUNDATIONS } from "./piles.js";

/** @import { StockSide } from "../protocol.js" */
/** @import { Pile } from "./piles.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, height: number}} Rect */
/**
 * @typedef {object} Frame
 * @property {number} width Of a card.
 * @property {number} height
 * @property {number} indexScale The size of ranks and suits where nothing squeezes them.
 * @property {boolean} rails The stock and the foundations stand beside the columns.
 * @property {StockSide} side
 * @property {Record<Pile, Rect>} slots
 * @property {Record<Pile, Rect>} zones Where a touch means that pile.
 * @property {Rect} field The columns' share of the table.
 */

export const TALLEST_STRIP = 44;
const ASPECT = CARD_HEIGHT / CARD_WIDTH;
const WIDEST_CARD = 190;
const RAILS_BELOW_HEIGHT = 520;

/** @type {(width: number, height: number, side: StockSide) => Frame} */
export function frameFor(width, height, side) {
  const rails = height < RAILS_BELOW_HEIGHT && width > height * 1.2;
  const frame = (rails ? withRails : withRow)(width, height, side);
  const fullIndex = (frame.width * INDEX_HEIGHT) / CARD_WIDTH;
  return { ...frame, rails, side, indexScale: Math.max(0.8, Math.min(1, TALLEST_STRIP / fullIndex)) };
}

/** @typedef {(width: number, height: number, side: StockSide) => Omit<Frame, "rails" | "side" | "indexScale">} Plan */

/** @type {(x: number, y: number, width: number, height: number) => Rect} */
const rect = (x, y, width, height) => ({ x, y, width, height });

/** @type {Plan} */
function withRow(across, down, side) {
  const leastGap = across < 500 ? 3 : Math.round(across / 70);
  const width = Math.max(10, Math.floor(Math.min((across - leastGap) / 7 - leastGap, down / 6.3, WIDEST_CARD)));
  const height = Math.round(width * ASPECT);
  const gap = Math.floor(Math.min((across - 7 * width) / 8 + 0.5, width / 5));
  const pitch = width + gap;
  const left = Math.round((across - 7 * pitch + gap) / 2);
  const edge = Math.round(width / 12);
  const between = Math.round(Math.max(12, Math.min(width / 3, down / 36)));
  const band = edge + height + between / 2;
  const low = side === "bottom";
  const rowY = low ? down - height - between : edge;
  const bandY = low ? rowY - between / 2 : 0;
  const top = low ? edge : edge + height + between;
  const field = rect(left, top, 7 * pitch - gap, (low ? bandY : down - edge) - top);

  /** @type {Frame["slots"]} */
  const slots = {};
  /** @type {Frame["zones"]} */
  const zones = {};
  /** @type {(first: number, lanes: number, y: number, tall: number) => Rect} */
  const span = (first, lanes, y, tall) => rect(left + first * pitch - gap / 2, y, lanes * pitch, tall);
  /** @type {(pile: Pile, lane: number, first?: number, lanes?: number) => void} */
  const inRow = (pile, lane, first = lane, lanes = 1) => {
    slots[pile] = rect(left + lane * pitch, rowY, width, height);
    zones[pile] = span(first, lanes, bandY, low ? down - bandY : band);
  };
  const onLeft = side === "left";
  inRow("s", onLeft ? 0 : 6);
  inRow("w", onLeft ? 1 : 5, onLeft ? 1 : 4, 2);
  FOUNDATIONS.forEach((pile, index) => inRow(pile, index + (onLeft ? 3 : 0)));
  COLUMNS.forEach((pile, lane) => {
    slots[pile] = rect(left + lane * pitch, top, width, height);
    zones[pile] = low ? span(lane, 1, 0, bandY) : span(lane, 1, band, down - band);
  });
  return { width, height, slots, zones, field };
}

/** @type {Plan} */
function withRails(across, down, side) {
  const width = Math.max(10, Math.floor(Math.min(across / 10, down * 0.178)));
  const height = Math.round(width * ASPECT);
  const gap = Math.floor(Math.min((across - 9.4 * width) / 9.5, width / 7));
  const pitch = width + gap;
  const left = Math.round((across - 7 * pitch + gap) / 2);
  const aside = Math.round(Math.min(gap + width / 2.5, left - width - gap * 0.75));
  const edge = Math.round(Math.max(5, down / 60));
  const field = rect(left, edge, 7 * pitch - gap, down - 2 * edge);
  const railsX = [left - aside - width, left + field.width + aside];
  const [stockX, homeX] = side === "left" ? railsX : railsX.reverse();

  /** @type {Frame["slots"]} */
  const slots = {};
  /** @type {Frame["zones"]} */
  const zones = {};
  /** @type {(x: number, y: number, tall: number) => Rect} */
  const inRail = (x, y, tall) => rect(x - aside + gap / 2, y, width + 2 * aside - gap, tall);
  const step = height + Math.round(width / 5);
  const stockBand = edge + (height + step) / 2;
  const low = side === "bottom";
  slots.s = rect(stockX, low ? down - edge - height : edge, width, height);
  slots.w = rect(stockX, slots.s.y + (low ? -step : step), width, height);
  zones.s = inRail(stockX, low ? down - stockBand : 0, stockBand);
  zones.w = inRail(stockX, low ? 0 : stockBand, down - stockBand);

  const homeHeight = Math.min(height, (field.height - 3 * edge) / 4);
  const homeWidth = (homeHeight * width) / height;
  FOUNDATIONS.forEach((pile, index) => {
    const y = edge + index * (homeHeight + edge);
    slots[pile] = rect(homeX + (width - homeWidth) / 2, y, homeWidth, homeHeight);
    zones[pile] = inRail(homeX, y - edge / 2, homeHeight + edge);
  });
  COLUMNS.forEach((pile, lane) => {
    slots[pile] = rect(left + lane * pitch, edge, width, height);
    zones[pile] = rect(slots[pile].x - gap / 2, 0, pitch, down);
  });
  return { width, height, slots, zones, field };
}

/** @type {(area: Rect, point: Point) => boolean} */
export const contains = (area, { x, y }) =>
  x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;

/** @type {(a: Rect, b: Rect) => number} The area that they share. */
export function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

/** @type {(areas: Rect[]) => Rect} */
export function around(areas) {
  const x = Math.min(...areas.map((area) => area.x));
  const y = Math.min(...areas.map((area) => area.y));
  const right = Math.max(...areas.map((area) => area.x + area.width));
  return rect(x, y, right - x, Math.max(...areas.map((area) => area.y + area.height)) - y);
}

/** @type {(element: HTMLElement, area: Rect) => void} */
export function cover(element, { x, y, width, height }) {
  Object.assign(element.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}
