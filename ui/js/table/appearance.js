// Applies the player's settings, and the system's, to the page.

import { setAttribute } from "../dom.js";
import { keepAwake } from "../platform.js";
import { view } from "../session.js";
import { setStockSide } from "./stage.js";
import { setPace, SPEEDS } from "./timing.js";

const dark = matchMedia("(prefers-color-scheme: dark)");
const contrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {boolean | undefined} */
let awake;

export function applySettings() {
  const { settings, paused, won } = view();
  const root = document.documentElement;
  const system = contrast.matches ? "contrast" : dark.matches ? "dark" : "green";
  const pace = calm.matches ? 0 : SPEEDS[settings.speed];
  setAttribute(root, "data-theme", settings.theme === "system" ? system : settings.theme);
  setAttribute(root, "data-back", settings.back);
  setAttribute(root, "data-four-colour", String(settings.four_colour));
  setAttribute(root, "data-still", pace === 0);
  setPace(pace);
  setStockSide(settings.stock_side);
  const wanted = settings.keep_awake && !paused && !won;
  if (wanted !== awake) keepAwake((awake = wanted));
}

export function initAppearance() {
  for (const query of [dark, contrast, calm]) query.addEventListener("change", applySettings);
}
