// The banners that come straight from the view: notices, and the first launch's line.

import { t, tDetail } from "../../text/index.js";
import { send } from "../session.js";
import { setBanner } from "./banners.js";

/** @import { Settings, View } from "../protocol.js" */

/** @type {string[]} */
let codes = [];

/** @type {(settings?: Partial<Settings>) => unknown} */
const leaveIntro = (settings) => send({ do: "settings", settings: { ...settings, intro_seen: true } });

/** Moves after which the first launch's line has plainly done its job. */
const INTRO_MOVES = 10;

/** @type {(view: View) => void} */
export function drawNotices({ notices, settings, moves, won, coach, stuck }) {
  for (const code of codes) if (!notices.some((notice) => notice.code === code)) setBanner(`notice-${code}`, null);
  codes = notices.map(({ code }) => code);
  for (const notice of notices) {
    const close = notice.lasting ? undefined : () => send({ do: "dismiss", what: notice.code });
    setBanner(`notice-${notice.code}`, { text: tDetail(notice), warning: notice.lasting, close });
  }

  const coaching = coach.hint || coach.rewind || stuck;
  setBanner(
    "intro",
    !settings.intro_seen && !won && !coaching && moves < INTRO_MOVES && {
      text: t(settings.one_tap ? "intro.one-tap" : "intro.line"),
      actions: settings.one_tap ? [] : [{ label: t("intro.offer"), act: () => leaveIntro({ one_tap: true }) }],
      close: () => leaveIntro(),
    },
  );
}
