// Messages that stay at the foot of the table until their cause goes. The columns make room for them.

import { t } from "../../text/index.js";
import { byId, el } from "../dom.js";
import { icon } from "../icons.js";
import { announce } from "../messages.js";
import { focusTable } from "./access.js";

/**
 * @typedef {object} Banner
 * @property {string} text
 * @property {string} [detail]
 * @property {{text: string, kind: "good" | "bad"}[]} [legend] What the marks on the table mean.
 * @property {{label: string, act: () => unknown}[]} [actions]
 * @property {() => unknown} [close]
 * @property {number} [progress] From 0 to 100.
 * @property {boolean} [warning]
 * @property {boolean} [minor]
 * @property {boolean} [silent] Screen readers have been told already.
 */

const host = byId("banners");
/** @type {Map<string, {element: HTMLElement, signature: string}>} */
const showing = new Map();

/** @type {(banner: Banner) => string} */
export const bannerWords = ({ text, detail, legend = [] }) =>
  [text, detail, ...legend.map((line) => line.text)].filter(Boolean).join("\n");

/** @type {(key: string, banner: Banner) => HTMLElement} */
function build(key, { text, detail, legend = [], actions = [], close, progress, warning, minor }) {
  return el(
    "div",
    { class: `banner${warning ? " warning" : ""}${minor ? " minor" : ""}`, "data-banner": key },
    el(
      "div",
      { class: "banner-body" },
      el(
        "div",
        { class: "banner-words" },
        el("p", null, text),
        detail && el("p", { class: "detail" }, detail),
        legend.map((line) => el("p", { class: `detail ${line.kind}` }, icon(line.kind === "good" ? "check" : "close"), line.text)),
        progress !== undefined && el("progress", { max: 100, "aria-label": text }),
      ),
      actions.length > 0 &&
        el("div", { class: "banner-actions" }, actions.map(({ label, act }) => el("button", { type: "button", onclick: act }, label))),
    ),
    close && el("button", { type: "button", class: "round", "aria-label": t("table.dismiss"), onclick: close }, icon("close")),
  );
}

/** @type {(key: string, banner: Banner | null | undefined | false) => void} Shows, changes or removes one. */
export function setBanner(key, banner) {
  const old = showing.get(key);
  const signature = banner ? JSON.stringify({ ...banner, progress: undefined }) : "";
  if (signature !== (old?.signature ?? "")) {
    if (old?.element.querySelector(":focus-visible")) focusTable();
    old?.element.remove();
    showing.delete(key);
    if (banner) {
      showing.set(key, { element: host.appendChild(build(key, banner)), signature });
      if (!banner.silent) announce(bannerWords(banner));
    }
  }
  const bar = showing.get(key)?.element.querySelector("progress");
  if (bar && banner) bar.value = banner.progress ?? 0;
}
