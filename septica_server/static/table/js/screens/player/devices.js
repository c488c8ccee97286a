// Being the same player elsewhere: a code for another device, a code for a lost one, and the list of them.

import { devices, linkCode, removeDevice } from "../../api/devices.js";
import { me } from "../../api/guest.js";
import { language, t } from "../../text/language.js";
import { every, secondsUntil } from "../../time.js";
import { button, closeSheets, confirmFirst, link, page, report, sheet, toast } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { dayAndTime, recoveryPanel } from "./recovery.js";
import { signOutHere } from "./sign-out.js";

const LOOK_AGAIN_MS = 3000;

/** @param {string} moment */
const day = (moment) => new Date(moment).toLocaleDateString(language, { dateStyle: "medium" });

/** @param {() => Promise<void>} reloadDevices @param {AbortSignal} signal */
function linkPanel(reloadDevices, signal) {
  const place = h("div.stack", { role: "status" });
  let expires = "";

  function hideCode() {
    expires = "";
    fill(place, button(t.showLinkCode, show, "primary"));
  }

  async function show() {
    const { code, qr, expires_at } = await linkCode();
    // Asking may have made the guest, whose own device is no news.
    await reloadDevices();
    expires = expires_at;
    fill(
      place,
      h("img.qr", { src: qr, alt: t.qrCode }),
      h("p.centred", {}, h("b.code", {}, code)),
      h("p.muted", {}, t.linkCodeExplained),
    );
  }

  async function watch() {
    if (!expires || document.hidden) return;
    if (secondsUntil(expires) > 0) await reloadDevices();
    else hideCode();
  }

  /** A device that comes has used the code, and one that goes has cancelled it. @param {boolean} came */
  function onDevicesChanged(came) {
    if (!expires) return;
    if (came) toast(t.deviceAdded);
    hideCode();
  }

  every(LOOK_AGAIN_MS, () => watch().catch(report), signal);
  hideCode();
  const about = h("p.muted", {}, t.anotherDeviceExplained);
  return {
    element: h("section.panel.stack", {}, h("h2", {}, t.anotherDevice), about, place),
    onDevicesChanged,
  };
}

/** @param {string} name @param {() => Promise<void>} signOut @param {() => Promise<void>} replaceCode */
async function confirmSignOut(name, signOut, replaceCode) {
  // The server is asked now, because that device may have made a new code since this screen opened.
  const made = (await me())?.recovery_code_created_at;
  if (!made) return confirmFirst(t.signOut, t.signOutExplained(name), signOut);
  sheet(
    t.signOut,
    h("p", {}, t.signOutMayNotLast(name, dayAndTime(made))),
    button(t.signOutAndReplace, () => signOut().then(replaceCode), "primary"),
    button(t.signOutOnly, signOut, "danger"),
    button(t.cancel, closeSheets),
  );
}

/** @param {Device} device @param {() => Promise<void>} onRemoved @param {() => Promise<void>} replaceCode */
function deviceRow({ id, device, created_at, last_used_at, current }, onRemoved, replaceCode) {
  const name = device || t.firstDevice;
  const signOut = () => removeDevice(id).then(closeSheets).then(onRemoved);
  return h(
    "li.row",
    {},
    h(
      "span.words",
      {},
      h("bdi.name", {}, name),
      h("span.muted", {}, t.since(day(created_at))),
      !current && last_used_at && h("span.muted", {}, t.lastUsed(dayAndTime(last_used_at))),
    ),
    current
      ? h("span.standing", {}, t.thisDevice)
      : button(t.signOut, () => confirmSignOut(name, signOut, replaceCode), "danger"),
  );
}

/** With the argument "recovery", the recovery code comes first. @type {ScreenMaker} */
export async function devicesScreen(first, signal) {
  const list = h("section.stack");
  const linking = linkPanel(reload, signal);
  const recovery = recoveryPanel(await me(), reload);
  /** @type {string[]} */
  let known = [];

  async function reload() {
    const all = await devices();
    const came = all.some(({ id }) => !known.includes(id));
    if (!came && all.length === known.length) return;
    known = all.map(({ id }) => id);
    linking.onDevicesChanged(came);
    const rows = all.map((device) => deviceRow(device, reload, recovery.replace));
    fill(list, h("h2", {}, t.yourDevices), h("ul.rows", {}, ...rows), button(t.signOutOfThis, signOutHere));
  }

  await reload();
  const panels = [link(t.haveSignInCode, "#/sign-in"), linking.element];
  return page(
    t.tiles.devices[0],
    ...(first ? [recovery.element, ...panels] : [...panels, recovery.element]),
    list,
  );
}
