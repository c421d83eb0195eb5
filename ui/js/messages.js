// Passing words, for the eye and for screen readers.

import { el } from "./dom.js";

const TOAST_MS = 2200;
const MS_PER_LETTER = 35;
const LINES_KEPT = 4;

const bubble = el("div", { class: "toast", "aria-hidden": true });
/** @type {number | undefined} */
let timer;
/** @type {WeakMap<Element, HTMLElement>} */
const liveRegions = new WeakMap();

// A modal dialog covers the rest of the page and makes it inert, so words go inside it.
const topDialog = () => [...document.querySelectorAll("dialog[open]")].at(-1);

/**
 * Gives `host` its live region. Screen readers ignore one that arrives with its first words.
 * @type {(host: Element) => HTMLElement}
 */
export function liveRegion(host) {
  const region = liveRegions.get(host) ?? el("div", { class: "announcer visually-hidden", "aria-live": "polite" });
  liveRegions.set(host, region);
  if (region.parentNode !== host) host.append(region);
  return region;
}

/** @type {(text: string) => void} Says `text` to screen readers only. */
export function announce(text) {
  const region = liveRegion(topDialog() ?? document.body);
  region.append(el("p", null, text));
  if (region.childElementCount > LINES_KEPT) region.firstElementChild?.remove();
}

/** @type {(text: string) => void} Shows `text` for a moment, and announces it. */
export function toast(text) {
  bubble.textContent = text;
  (topDialog() ?? document.getElementById("messages") ?? document.body).prepend(bubble);
  clearTimeout(timer);
  timer = setTimeout(clearToast, TOAST_MS + MS_PER_LETTER * text.length);
  announce(text);
}

export function clearToast() {
  bubble.remove();
}
