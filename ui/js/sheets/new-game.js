import { suitIcon } from "../../art/deck.js";
import { t } from "../../text/index.js";
import { el } from "../dom.js";
import { view } from "../session.js";
import { closeAndSend, lossWarning, questionPage, variantName } from "./common.js";
import { button, caption, option, optionGroup, section, warning } from "./controls.js";
import { requestRestart } from "./index.js";

/** @import { Level } from "../protocol.js" */
/** @import { Page } from "./frame.js" */

/** @type {Level[]} */
const RATED = ["easy", "medium", "hard"];

/** @param {number} lit */
function pips(lit) {
  const icons = RATED.map((_, index) => {
    const icon = suitIcon("S");
    icon.classList.toggle("unlit", index >= lit);
    return icon;
  });
  return el("span", { class: "level-pips" }, ...icons);
}

/**
 * Choosing here is the confirmation, so the page itself warns of a loss.
 * @returns {Page}
 */
export function newGamePage() {
  const { variant, under_way, stats, settings, moves, daily } = view();
  const loses = under_way.includes(variant);
  let level = settings.level;
  /** @type {(value: Level, ...face: Node[]) => HTMLElement} */
  const choice = (value, ...face) => option({ group: "level", checked: value === level, onPick: () => (level = value) }, ...face);
  const levels = optionGroup(t("new.level"), "sheet-options level-options", [
    ...RATED.map((value, index) => choice(value, pips(index + 1), caption(t(`level.${value}`), t("new.winnable")))),
    choice("any", caption(t("level.any"), t("new.any"))),
  ]);
  const deal = button(t(loses ? "new.give_up" : "new.deal"), () => closeAndSend({ do: "new", level }), "main");
  const others = [];
  if (moves > 0) others.push(button(t("new.restart"), requestRestart));
  if (daily && loses) others.push(button(t("menu.own"), () => closeAndSend({ do: "switch", variant })));
  return {
    name: "new",
    title: t("new.title"),
    content: [...(loses ? [warning(lossWarning(variant, stats.streak))] : []), section(variantName(variant), levels)],
    actions: [...others, deal],
    ...(loses ? { describedBy: "sheet-warning" } : { focus: deal }),
  };
}

export function giveUpPage() {
  const { variant, stats, daily } = view();
  return questionPage({
    title: t(daily ? "loss.other_title" : "loss.title"),
    text: lossWarning(variant, stats.streak),
    yes: t("new.give_up"),
    no: t("loss.keep"),
    onYes: () => closeAndSend({ do: "new" }),
  });
}
