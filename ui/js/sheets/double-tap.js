// When a tap opens, turns or closes a sheet, a second one on the same spot would hit whatever came to lie
// there: "Give up", or Hint, which costs the new game its records.

import { view } from "../session.js";
import { DOUBLE_TAP_MS } from "../table/timing.js";

const SAME_SPOT_PX = 32;

/** @type {PointerEvent | undefined} */
let lastPress;
/** @type {PointerEvent | undefined} The press that changed what lies under the finger. */
let firstHalf;
let ignoring = false;

export function ignoreSecondTap() {
  // Whoever has turned animation off wants no waiting of any kind.
  firstHalf = view().settings.speed === "instant" ? undefined : lastPress;
}

addEventListener(
  "pointerdown",
  (event) => {
    ignoring =
      !!firstHalf &&
      Math.abs(event.timeStamp - firstHalf.timeStamp) < DOUBLE_TAP_MS &&
      Math.hypot(event.x - firstHalf.x, event.y - firstHalf.y) < SAME_SPOT_PX;
    lastPress = event;
    if (ignoring) event.stopImmediatePropagation();
  },
  true,
);

addEventListener(
  "click",
  (event) => {
    if (!ignoring || !event.detail) return;
    ignoring = false;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  true,
);
