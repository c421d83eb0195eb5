// The one way to Rust: requests wait their turn, and each names the revision it expects.

import { tDetail } from "../text/index.js";
import { toast } from "./messages.js";
import { request } from "./platform.js";

/** @import { Action, Reply, Request, View } from "./protocol.js" */
/** @typedef {(reply: Reply, action: Action) => void} Listener */

/** @type {View | undefined} */
let latest;
/** @type {Set<Listener>} */
const listeners = new Set();
/** @type {Promise<unknown>} */
let lastInLine = Promise.resolve();
let unanswered = 0;

/** @returns {View} */
export function view() {
  if (!latest) throw new Error("no view has arrived yet");
  return latest;
}

/** Whether any request has yet to be answered. */
export const isWaiting = () => unanswered > 0;

/**
 * Listeners hear of a reply before its `send` resolves.
 * @type {(listener: Listener) => () => void} Returns the way to stop.
 */
export function onReply(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** @type {(reply: Reply) => string | undefined} */
export const refusalText = (reply) => (reply.error_detail ? tDetail(reply.error_detail) : reply.error);

/**
 * @param {Request} action It may name a revision of its own.
 * @param {{quiet?: boolean}} [options] With `quiet`, the caller shows a refusal itself.
 * @returns {Promise<Reply>}
 */
export function send(action, { quiet = false } = {}) {
  unanswered += 1;
  const answered = lastInLine.then(() => exchange(action, quiet));
  lastInLine = answered.catch(() => {});
  return answered;
}

/** @type {(action: Action, quiet: boolean) => Promise<Reply>} */
async function exchange(action, quiet) {
  const stamp = { revision: latest?.revision, utc_offset: -new Date().getTimezoneOffset() };
  const reply = await request({ ...stamp, ...action }).finally(() => (unanswered -= 1));
  latest = reply.view;
  for (const listener of [...listeners]) {
    try {
      listener(reply, action);
    } catch (error) {
      reportError(error);
    }
  }
  const refusal = refusalText(reply);
  if (refusal && !quiet) toast(refusal);
  return reply;
}
