// Shows pushes and opens their matches. It keeps no copy of the page, so an upgrade reaches everyone at once.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => worker.skipWaiting());

/** One notification a match: a newer one replaces it. @param {{match_id: string, title: string, body: string}} news */
function notify({ match_id, title, body }) {
  const options = {
    body,
    tag: match_id,
    renotify: true,
    icon: "/static/table/icon-192.png",
    vibrate: [120, 80, 120],
  };
  return worker.registration.showNotification(title, options);
}

/** @param {string} id */
async function openMatch(id) {
  const address = new URL(`/#/match/${encodeURIComponent(id)}`, worker.location.href).href;
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  // The address of a tab is the one that it was loaded from, so the page goes to the match by itself.
  const tab = tabs.find(({ url }) => new URL(url).pathname === "/");
  if (!tab) return worker.clients.openWindow(address);
  tab.postMessage({ open: id });
  return tab.focus();
}

worker.addEventListener("push", (event) => event.data && event.waitUntil(notify(event.data.json())));

// The server sends no push about a match that is open in a tab, so a hidden tab asks for its own.
worker.addEventListener("message", (event) => event.waitUntil(notify(event.data)));

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openMatch(event.notification.tag));
});
