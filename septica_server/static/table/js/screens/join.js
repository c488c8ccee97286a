// An invitation: give a name and choose a seat.

import * as api from "../api/calls.js";
import { me } from "../api/guest.js";
import { Problem } from "../api/http.js";
import { matchLink, redirect, refresh } from "../navigation.js";
import { seatingPlan } from "../table/seats.js";
import { t } from "../text/language.js";
import { guarded, page, report } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { nameField } from "./profile.js";
import { terms } from "./waiting.js";

/** @type {ScreenMaker} */
export async function joinScreen(code) {
  const match = await api.invitation(code);
  const name = nameField(await me());
  if (match.you) redirect(matchLink(match));
  let joining = false;

  /** @param {number} [seat] */
  async function sit(seat) {
    if (joining) return;
    joining = true;
    try {
      await name.save();
      redirect(matchLink(await api.join(code, seat)));
    } catch (error) {
      joining = false;
      report(error);
      // Someone else sat down first: show the table as it is now.
      if (error instanceof Problem && error.status === 409) refresh();
    }
  }

  const submit = h("button.button.primary", {}, t.sitDown);
  return page(
    t.invitation,
    h("form.panel.inline", { onsubmit: guarded(() => sit()) }, name.element, submit),
    seatingPlan(match, terms(match), sit),
    match.players > 2 && h("p.muted.centred", {}, `${t.chooseSeat} ${t.tableSizes[match.players]}`),
  );
}
