// The banners that come straight from the view: notices, and the first launch's line.

import { t, tDetail } from "../../text/index.js";
import { toast } from "../messages.js";
import { send } from "../session.js";
import { setBanner } from "./banners.js";

/** @import { Settings, View } from "../protocol.js" */

/** @type {Map<string, number>} The notices that are up, each with the revision at which it came. */
const since = new Map();

let introLeft = false;

/** @type {(settings?: Partial<Settings>) => Promise<void>} */
async function leaveIntro(settings) {
  introLeft = true;
  await send({ do: "settings", settings: { ...settings, intro_seen: true } });
  introLeft = false;
  if (settings?.one_tap) toast(t("intro.one-tap"));
}

/** Moves after which the first launch's line has plainly done its job. */
const INTRO_MOVES = 10;
/** Changes after which a word about records has been read. News of a save waits to be dismissed. */
const REMARK_CHANGES = 3;

/** @type {(view: View) => void} */
export function drawNotices({ notices, settings, moves, won, coach, stuck, revision }) {
  for (const code of since.keys()) {
    if (notices.some((notice) => notice.code === code)) continue;
    since.delete(code);
    setBanner(`notice-${code}`, null);
  }
  for (const notice of notices) {
    const { code, lasting } = notice;
    const dismiss = () => send({ do: "dismiss", what: code });
    const remark = code.startsWith("unranked");
    const first = since.get(code) ?? revision;
    const read = remark && revision - first >= REMARK_CHANGES;
    since.set(code, read ? revision : first);
    if (read) dismiss();
    setBanner(`notice-${code}`, { text: tDetail(notice), minor: remark, warning: lasting, close: lasting ? undefined : dismiss });
  }

  if (!settings.intro_seen && moves >= INTRO_MOVES && !introLeft) leaveIntro();
  const coaching = coach.hint || coach.rewind || stuck;
  setBanner(
    "intro",
    !settings.intro_seen && !won && !coaching && {
      text: t(settings.one_tap ? "intro.one-tap" : "intro.line"),
      actions: settings.one_tap ? [] : [{ label: t("intro.offer"), act: () => leaveIntro({ one_tap: true }) }],
      close: () => leaveIntro(),
    },
  );
}
