// The coach's answers as words and marks. They claim no more than the solver has proved.

import { LOCALE, t } from "../../text/index.js";
import { routeOf } from "../table/piles.js";
import { moveWords } from "../table/words.js";

/** @import { Hint, Rewound, Table, View } from "../protocol.js" */
/** @import { Banner } from "../table/banners.js" */
/** @import { Mark } from "../table/marks.js" */
/** @typedef {"undo" | "rewind" | "new" | "show"} Remedy */
/** @typedef {Omit<Banner, "actions"> & {remedies?: Remedy[], marks?: Mark[], ghost?: string}} Advice */

/** @type {(table: Table, move: string, kind: Mark["kind"]) => Mark} */
function markFor(table, move, kind) {
  const route = routeOf(table, move);
  return route ? { kind, pile: route.from, count: route.count, to: route.to } : { kind, pile: "s" };
}

/** @type {(view: View) => Remedy[]} */
const waysBack = (view) => (view.can_undo ? ["undo", "rewind", "new"] : ["new"]);

/** @type {(view: View, hint: Hint) => Advice} */
function hintAdvice(view, { verdict, move, reason, trap }) {
  const { table } = view;
  if (verdict === "lost") {
    if (view.stuck) return stuckAdvice(view);
    return { text: t(view.can_undo ? "coach.lost" : "coach.lost-deal"), remedies: view.can_undo ? ["rewind", "new"] : ["new"] };
  }
  if (!move) return { text: t("coach.no-hint"), remedies: waysBack(view) };
  const words = moveWords(table, move);
  // For the stock, the move is its own reason.
  const why = reason && move !== "s" ? t(`reason.${reason}`) : "";
  const sentence = why.charAt(0).toLocaleUpperCase(LOCALE) + why.slice(1);
  const [text, detail] = why ? [sentence, words] : [words, undefined];
  const { to, ...source } = markFor(table, move, "hint");
  /** @type {Mark[]} */
  const marks = to ? [source, { kind: "target", pile: to }] : [source];
  if (verdict === "unknown") return { text: t("coach.guess", { move: words }), detail: t("coach.unsure"), marks, ghost: move };
  if (!trap) return { text, detail, marks, ghost: move };
  const legend = [/** @type {const} */ ({ kind: "bad", text: t("coach.trap", { move: moveWords(table, trap) }) })];
  return { text, detail, legend, marks: [markFor(table, trap, "bad"), ...marks], ghost: move };
}

/** @type {(view: View, rewound: Rewound) => Advice} */
function rewindAdvice({ table }, { steps, found, played, proven, saving }) {
  if (!found) return { text: t("coach.rewind-none"), remedies: ["new"] };
  /** @type {NonNullable<Banner["legend"]>} */
  const legend = [];
  const marks = [];
  if (played && steps) {
    legend.push({ kind: "bad", text: t(proven ? "coach.played-lost" : "coach.played-unknown", { move: moveWords(table, played) }) });
    marks.push(markFor(table, played, "bad"));
  }
  if (saving) {
    legend.push({ kind: "good", text: t("coach.saving", { move: moveWords(table, saving) }) });
    marks.push(markFor(table, saving, "good"));
  }
  return { text: t(steps ? "coach.rewound" : "coach.still-winnable", { count: steps }), legend, marks, remedies: ["show"] };
}

/** @type {(view: View) => Advice} */
const stuckAdvice = (view) => ({ text: t("coach.stuck"), remedies: waysBack(view) });

/** @type {(view: View) => Advice | null} The one thing most worth saying. */
export function adviceFor(view) {
  const { thinking, hint, rewind, verdict, revision } = view.coach;
  if (view.won) return null;
  if (thinking?.about === "rewind") return { text: t("coach.rewinding"), progress: thinking.percent };
  if (thinking?.about === "solution") return { text: t("coach.solving") };
  if (revision === view.revision) {
    const hinted = hint && !(rewind && hint.verdict === "lost");
    if (hinted) return hintAdvice(view, hint);
    if (rewind) return rewindAdvice(view, rewind);
    if (verdict === "lost" && view.settings.live_verdict) return hintAdvice(view, { verdict, move: null, reason: null, trap: null });
  }
  return view.stuck ? stuckAdvice(view) : null;
}
