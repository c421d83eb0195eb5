import { t } from "../../text/index.js";
import { el } from "../dom.js";
import { formatTime } from "../format.js";
import { copyText } from "../platform.js";
import { view } from "../session.js";
import { dealName, failureText, formatNumber } from "./common.js";
import { box, button, note } from "./controls.js";
import { say } from "./frame.js";

/** @import { Page } from "./frame.js" */

/** @param {string} text */
async function copy(text) {
  try {
    await copyText(text);
    say(t("share.copied"));
  } catch (failure) {
    say(failureText(failure));
  }
}

/** @returns {Page} */
export function sharePage() {
  const { code, variant, won, seconds, moves } = view();
  const page = { name: "share", title: t("share.title") };
  if (code === null) return { ...page, content: [el("p", {}, t("share.no_code"))] };
  const sentence = t(won ? "share.won" : "share.invite", {
    game: t(`game.${variant}`),
    code,
    time: formatTime(seconds),
    moves: formatNumber(moves),
    link: `spiderette://deal/${code}`,
  });
  return {
    ...page,
    content: [
      box("share-ticket", el("small", {}, dealName(view())), el("strong", {}, code), el("p", {}, sentence)),
      note(t("share.note")),
    ],
    actions: [button(t("share.copy_code"), () => copy(code)), button(t("share.copy"), () => copy(sentence), "main")],
  };
}
