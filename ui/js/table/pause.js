// The cover over a paused game, and the holds on the clock that the page is first to know of.

import { t } from "../../text/index.js";
import { byId, el } from "../dom.js";
import { icon } from "../icons.js";
import { holdBack } from "../platform.js";
import { send, view } from "../session.js";
import { focusTable } from "./access.js";

/** @import { View } from "../protocol.js" */

const resume = el("button", { type: "button", class: "pill", onclick: togglePause }, icon("play"), t("table.resume"));
const cover = byId("pause");
/** @type {(() => void) | undefined} */
let releaseBack;

export function togglePause() {
  if (!view().won) send({ do: view().paused ? "resume" : "pause", hold: "player" });
}

/** @type {(view: View) => void} */
export function drawPause({ paused }) {
  if (cover.hidden !== paused) return;
  const hadFocus = resume.matches(":focus-visible");
  cover.hidden = !paused;
  byId("table").classList.toggle("paused", paused);
  releaseBack?.();
  releaseBack = paused ? holdBack(togglePause) : undefined;
  if (paused) resume.focus();
  else if (hadFocus) focusTable();
}

export function initPause() {
  cover.append(el("p", null, t("table.paused")), resume);
  cover.addEventListener("click", (event) => resume.contains(/** @type {Node} */ (event.target)) || togglePause());
  document.addEventListener("visibilitychange", () => send({ do: document.hidden ? "pause" : "resume", hold: "away" }));
}
