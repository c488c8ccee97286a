// Signing this browser out, and what it says when something else has.

import { devices, removeDevice } from "../../api/devices.js";
import { me } from "../../api/guest.js";
import { go, refresh } from "../../navigation.js";
import { forgetNotifications } from "../../notifications.js";
import { forgetToken, giveUpToken, isFromLink, linkHasEnded } from "../../session.js";
import { t } from "../../text/language.js";
import { button, closeSheets, confirmFirst, link, sheet, toast } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

/** Asks first, and warns a guest who would have no way back to their profile. */
export async function signOutHere() {
  const [guest, all] = await Promise.all([me(), devices()]);
  const own = all.find(({ current }) => current);
  if (!guest || !own) return;

  const signOut = async () => {
    await giveUpToken(() => removeDevice(own.id));
    await forgetNotifications();
    if (location.hash === "#/") refresh();
    else go("#/");
    toast(t.youSignedOut);
  };

  if (isFromLink()) return confirmFirst(t.signOutHere, t.signOutWithLink, signOut);
  if (guest.recovery_code_created_at || all.length > 1) {
    const wayBack = guest.recovery_code_created_at ? t.signOutWithCode : t.signOutWithDevice;
    return confirmFirst(t.signOutHere, wayBack, signOut);
  }
  const makeCode = link(t.makeRecoveryCode, "#/devices/recovery", "primary");
  makeCode.addEventListener("click", closeSheets);
  sheet(
    t.signOutHere,
    h("p", {}, t.signOutLosesProfile),
    makeCode,
    button(t.signOutAnyway, signOut, "danger"),
    button(t.cancel, closeSheets),
  );
}

/** It takes the place of every other screen until the person enters a code or gives the profile up. */
export function signedOutScreen() {
  forgetNotifications();
  return h(
    "div.page",
    {},
    h("header.page-head", {}, h("h1", {}, t.signedOut)),
    h(
      "div.panel.stack",
      {},
      h("p", {}, linkHasEnded() ? t.linkHasEnded : t.signedOutExplained),
      link(t.enterCode, "#/sign-in", "primary"),
      button(t.continueAsGuest, () => forgetToken().then(refresh)),
    ),
  );
}
