// All that the page asks of the Tauri shell.

/** @import { Reply, Request } from "./protocol.js" */
/**
 * @typedef {object} Tauri
 * @property {{invoke: (command: string, args?: object) => Promise<any>}} core
 * @property {{listen: (event: string, listener: () => void) => Promise<unknown>}} event
 */

const tauri = () => /** @type {{__TAURI__: Tauri}} */ (/** @type {unknown} */ (window)).__TAURI__;

/** @type {(request: Request) => Promise<Reply>} */
export const request = (request) => tauri().core.invoke("request", { request: JSON.stringify(request) });

/** @type {(listener: () => void) => Promise<unknown>} */
export const onChanged = (listener) => tauri().event.listen("changed", listener);

/** @type {Promise<"android" | "ios" | "desktop"> | undefined} */
let known;

export function platform() {
  known ??= tauri().core.invoke("platform");
  return known;
}

/**
 * This and the two below reject with a `Notice`.
 * @type {(text: string) => Promise<void>}
 */
export const copyText = (text) => tauri().core.invoke("copy_text", { text });

/** @type {() => Promise<boolean>} False if the player cancelled. */
export const saveBackup = () => tauri().core.invoke("save_backup");

/** @type {() => Promise<string | null>} Null if the player cancelled. */
export const pickBackup = () => tauri().core.invoke("pick_backup");

/** @type {(kind: "select" | "place" | "refuse" | "win") => void} */
export function haptic(kind) {
  tauri().core.invoke("haptic", { kind }).catch(console.warn);
}

/** @type {(on: boolean) => void} */
export function keepAwake(on) {
  tauri().core.invoke("keep_awake", { on }).catch(console.warn);
}

/** @type {{handler: () => void}[]} */
const backHolds = [];

// The Android activity sends this event, and leaves the app unless it is cancelled.
addEventListener("back", (event) => {
  const hold = backHolds.at(-1);
  if (!hold) return;
  event.preventDefault();
  hold.handler();
});

/**
 * Takes Android's Back until the returned function is called. The newest hold gets it.
 * @type {(handler: () => void) => () => void}
 */
export function holdBack(handler) {
  const hold = { handler };
  backHolds.push(hold);
  return () => {
    if (backHolds.includes(hold)) backHolds.splice(backHolds.indexOf(hold), 1);
  };
}
