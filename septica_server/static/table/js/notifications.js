// Notifications. Nothing is asked of the browser until the person turns them on.

import { onActivity, readAfresh } from "./api/activity.js";
import { pushKey, startPushes, stopPushes } from "./api/devices.js";
import { asGuest, hasGuest } from "./api/guest.js";
import { Problem } from "./api/http.js";
import { go } from "./navigation.js";
import { recall, remember } from "./storage.js";
import { t, wordsAreLoaded } from "./text/language.js";
import { toast } from "./ui/controls.js";

let isTurningOff = false;
/** Whether this page has told the server its subscription. A page does so once without being asked. */
let isSent = false;

/** They need HTTPS, and on an iPhone the table must be on the home screen. */
export const canNotify = () =>
  "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

export const notificationsAreOn = () =>
  canNotify() && hasGuest() && recall("notifications") === "on" && Notification.permission === "granted";

async function unsubscribe() {
  const worker = await navigator.serviceWorker?.getRegistration();
  await (await worker?.pushManager.getSubscription())?.unsubscribe();
}

/** @param {string} key */
async function subscribe(key) {
  try {
    await navigator.serviceWorker.register("/service-worker.js");
    const { pushManager } = await navigator.serviceWorker.ready;
    // One made with an earlier key of the server's would be in the way.
    await unsubscribe();
    return await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  } catch {
    throw new Problem(400, "no_push_service", t.noPushService);
  }
}

export async function turnNotificationsOn() {
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Problem(403, "notifications_refused", t.notificationsRefused);
  }
  const subscription = await subscribe((await pushKey()).key);
  isSent = true;
  await asGuest(() => startPushes(subscription.toJSON()));
  // An answer from before the subscription would look like its end.
  readAfresh();
  remember("notifications", "on");
}

const browsersSubscription = async () =>
  (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();

async function onEnded() {
  if (recall("notifications") !== "on" || isTurningOff) return;
  toast(t.notificationsEnded);
  await forgetNotifications();
}

/** Notices a subscription that the browser has ended, or whose permission was taken back. */
export async function checkNotifications() {
  if (recall("notifications") !== "on" || !hasGuest()) return;
  if (!notificationsAreOn() || !(await browsersSubscription())) await onEnded();
}

/** Turns the switch off when the subscription ends, whether the push service or the browser ends it. */
export function followNotifications() {
  onActivity(({ push_subscribed }) => {
    if (!hasGuest()) return;
    if (!push_subscribed) return onEnded();
    // Renewing comes after that check, or it would bring a dead subscription back.
    if (isSent || !wordsAreLoaded()) return checkNotifications();
    isSent = true;
    return checkNotifications().then(renewNotifications);
  });
  document.addEventListener("visibilitychange", checkNotifications);
}

/** A browser may change its subscription, and the server words pushes in the language that it was last told. */
export async function renewNotifications() {
  if (!notificationsAreOn()) return;
  const subscription = await browsersSubscription();
  if (!subscription) return onEnded();
  await startPushes(subscription.toJSON()).catch((error) => {
    if (!(error instanceof Problem)) throw error;
  });
}

/** For when this browser stops being the player whose pushes it gets. */
export async function forgetNotifications() {
  if (recall("notifications") !== "on") return;
  remember("notifications", null);
  dispatchEvent(new Event("notificationsoff"));
  await unsubscribe().catch(() => {});
}

export async function turnNotificationsOff() {
  // The activity can report the end before the answer comes, and this end is no news.
  isTurningOff = true;
  try {
    await stopPushes();
    await forgetNotifications();
  } finally {
    isTurningOff = false;
  }
}

/** @param {string} matchId */
export async function notifyOfTurn(matchId) {
  if (!notificationsAreOn()) return;
  const { active } = await navigator.serviceWorker.ready;
  active?.postMessage({ match_id: matchId, title: "Șeptică", body: t.yourTurn });
}

export function openNotifiedMatches() {
  navigator.serviceWorker?.addEventListener("message", ({ data }) => go(`#/match/${data.open}`));
  navigator.serviceWorker?.startMessages();
}
