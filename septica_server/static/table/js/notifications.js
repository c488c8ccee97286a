// Notifications. Nothing is asked of the browser until the person turns them on.

import { pushKey, startPushes, stopPushes } from "./api/devices.js";
import { asGuest, hasGuest } from "./api/guest.js";
import { Problem } from "./api/http.js";
import { go } from "./navigation.js";
import { recall, remember } from "./storage.js";
import { t } from "./text/language.js";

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
  await asGuest(() => startPushes(subscription.toJSON()));
  remember("notifications", "on");
}

/** A browser may change its subscription, and the server words pushes in the language that it was last told. */
export async function renewNotifications() {
  if (!notificationsAreOn()) return;
  const subscription = await (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
  if (!subscription) return remember("notifications", null);
  await startPushes(subscription.toJSON()).catch((error) => {
    if (!(error instanceof Problem)) throw error;
  });
}

/** For when this browser stops being the player whose pushes it gets. */
export async function forgetNotifications() {
  if (recall("notifications") !== "on") return;
  remember("notifications", null);
  await unsubscribe().catch(() => {});
}

export async function turnNotificationsOff() {
  await stopPushes();
  await forgetNotifications();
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
