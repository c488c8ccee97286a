// Being the same player elsewhere: a code for another device, a code for a lost one, and the list of them.

import { devices, linkCode, recoveryCode, removeDevice } from "../../api/devices.js";
import { hasGuest } from "../../api/guest.js";
import { despiteDeadToken } from "../../api/http.js";
import { language, t } from "../../text/language.js";
import { every, secondsUntil } from "../../time.js";
import { button, closeSheets, confirmFirst, link, page, report, toast } from "../../ui/controls.js";
import { copyButton } from "../../ui/copying.js";
import { fill, h, saveFile } from "../../ui/dom.js";

const LOOK_AGAIN_MS = 3000;

/** @param {string} title @param {string} about @param {Child[]} content */
const panel = (title, about, ...content) =>
  h("section.panel.stack", {}, h("h2", {}, title), h("p.muted", {}, about), ...content);

/** @param {() => Promise<boolean>} deviceCame @param {AbortSignal} signal */
function linkPanel(deviceCame, signal) {
  const place = h("div.stack", { role: "status" });
  const offer = () => fill(place, button(t.showLinkCode, show, "primary"));
  let expires = "";

  async function show() {
    const { code, qr, expires_at } = await linkCode();
    // Asking may have made the guest, whose own device is no news.
    await deviceCame();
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
    const came = await deviceCame();
    if (came) toast(t.deviceAdded);
    if (!came && secondsUntil(expires) > 0) return;
    expires = "";
    offer();
  }

  every(LOOK_AGAIN_MS, () => watch().catch(report), signal);
  return panel(t.anotherDevice, t.anotherDeviceExplained, offer());
}

function recoveryPanel() {
  const place = h("div.stack");

  async function show() {
    const { code } = await recoveryCode();
    const save = () =>
      saveFile("septica.txt", `${t.recoveryFile(`${location.origin}/#/sign-in`)}\n\n${code}\n`);
    closeSheets();
    const shown = h("p.code.centred", { tabindex: -1 }, code);
    const copy = copyButton(code, () => getSelection()?.selectAllChildren(shown));
    fill(place, shown, h("p", {}, t.keepItSafe), h("div.pair", {}, copy, button(t.saveToFile, save)));
    shown.focus();
  }

  const make = () => confirmFirst(t.makeRecoveryCode, t.replacesRecoveryCode, show, "primary");
  return panel(t.recoveryCode, t.recoveryExplained, fill(place, button(t.makeRecoveryCode, make)));
}

/** @param {Device} device @param {() => unknown} onRemoved */
function deviceRow({ id, device, created_at, current }, onRemoved) {
  const name = device || t.firstDevice;
  const since = new Date(created_at).toLocaleDateString(language, { dateStyle: "medium" });
  const remove = () => removeDevice(id).then(closeSheets).then(onRemoved);
  return h(
    "li.row",
    {},
    h("span.words", {}, h("bdi.name", {}, name), h("span.muted", {}, t.since(since))),
    current
      ? h("span.standing", {}, t.thisDevice)
      : button(t.signOut, () => confirmFirst(t.signOut, t.signOutExplained(name), remove), "danger"),
  );
}

async function allDevices() {
  /** @type {Device[]} */
  const all = [];
  for (let query = ""; hasGuest(); ) {
    const { results, next } = await devices(query);
    all.push(...results);
    if (!next) break;
    query = new URL(next, location.href).search;
  }
  return all;
}

/** @type {ScreenMaker} */
export async function devicesScreen(_, signal) {
  const list = h("section.stack");
  /** @type {string[]} */
  let known = [];

  /** Says whether there is a new one. */
  async function reload() {
    const all = await despiteDeadToken(allDevices);
    const came = all.some(({ id }) => !known.includes(id));
    if (came || all.length !== known.length) {
      fill(list, h("h2", {}, t.yourDevices), h("ul.rows", {}, ...all.map((one) => deviceRow(one, reload))));
    }
    known = all.map(({ id }) => id);
    return came;
  }

  await reload();
  return page(
    t.tiles.devices[0],
    link(t.haveSignInCode, "#/sign-in"),
    linkPanel(reload, signal),
    recoveryPanel(),
    list,
  );
}
