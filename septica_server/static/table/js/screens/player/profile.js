// The guest's own profile: the name, the settings, signing out, and deleting it.

import { acceptInvitations, deleteGuest, me } from "../../api/guest.js";
import { playerLink, refresh } from "../../navigation.js";
import { forgetNotifications } from "../../notifications.js";
import { t } from "../../text/language.js";
import { button, confirmFirst, guarded, link, sheet, toast } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { looksSheet, nameField } from "./looks.js";
import { deckChoice, notificationSwitch, paceChoice, serverSwitch, soundSwitch } from "./preferences.js";
import { signOutHere } from "./sign-out.js";

export async function profileSheet() {
  const guest = await me();
  const name = nameField(guest);
  const onsubmit = guarded(() => (name.isBlank() ? toast(t.nameNeeded) : name.save().then(refresh)));
  const erase = () =>
    confirmFirst(t.deleteGuest, t.deleteExplained, () =>
      deleteGuest().then(forgetNotifications).then(refresh),
    );
  sheet(
    t.profile,
    h("form.inline", { onsubmit }, name.element, h("button.button.primary", {}, t.save)),
    button(t.chooseFace, () => name.save().then(looksSheet)),
    h("p.muted", {}, guest ? t.stats(guest.stats.matches, guest.stats.wins) : t.noAccount),
    deckChoice(),
    paceChoice(),
    soundSwitch(),
    notificationSwitch(),
    guest && serverSwitch(t.acceptInvitations, guest.accepts_invitations, acceptInvitations),
    guest && link(t.publicProfile, playerLink(guest)),
    guest && h("div.pair", {}, link(t.recentOpponents, "#/opponents"), link(t.blockedPlayers, "#/blocked")),
    link(t.anotherDevice, "#/devices"),
    guest && h("div.pair", {}, button(t.signOutHere, signOutHere), button(t.deleteGuest, erase, "danger")),
  );
}
