// An invitation: give a name and choose a seat. It shows the table as it is now.

import * as api from "../api/calls.js";
import { me } from "../api/guest.js";
import { Problem } from "../api/http.js";
import { readCode } from "../codes.js";
import { matchLink, redirect, refresh } from "../navigation.js";
import { houseRulesPanel } from "../table/house-rules.js";
import { labelLine } from "../table/label.js";
import { hasTeams } from "../table/people.js";
import { seatingPlan } from "../table/plan.js";
import { t } from "../text/language.js";
import { every } from "../time.js";
import { watchLink } from "../ui/connection.js";
import { button, guarded, link, page, report } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { nameField } from "./player/profile.js";

const LOOK_AGAIN_MS = 2000;

/** The refusal names the match only if anyone may watch it. @param {Problem} refusal */
const tooLate = ({ message, details }) =>
  page(
    t.tooLate,
    h(
      "div.panel.stack",
      {},
      h("p", {}, message),
      details.match_id && link(t.watchMatch, `#/match/${details.match_id}`, "primary"),
      link(t.home, "#/"),
    ),
  );

/** @param {Match} match @param {string} code @param {AbortSignal} signal */
async function invitation(match, code, signal) {
  const guest = await me();
  const name = nameField(guest);
  const kept = match.seats.some(({ invited }) => invited && invited.id === guest?.id);
  const plan = h("div");
  const onLink = watchLink(signal);
  const view = h("div");
  let joining = false;
  let open = true;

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
      await lookAgain();
    }
  }

  async function lookAgain() {
    if (joining || !open || document.hidden) return;
    try {
      const { seq } = match;
      match = await api.invitation(code);
      onLink(true);
      if (match.you) redirect(matchLink(match));
      else if (match.seq !== seq) fill(plan, seatingPlan(match, { onPick: sit }));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      onLink(!error.passing);
      if (error.passing || signal.aborted) return;
      open = false;
      if (error.status !== 409) return refresh();
      fill(view, tooLate(error));
    }
  }

  every(LOOK_AGAIN_MS, lookAgain, signal);
  const submit = h("button.button.primary", {}, t.sitDown);
  const form = h("form.panel.inline", { onsubmit: guarded(() => sit()) }, name.element, submit);
  const advice = h("p.muted.centred", {}, kept ? t.seatKept : hasTeams(match) && t.chooseSeat);
  const decline = kept && button(t.decline, () => api.decline(match.id).then(() => redirect("#/")));
  fill(plan, seatingPlan(match, { onPick: sit }));
  return fill(
    view,
    page(t.invitation, labelLine(match), await houseRulesPanel(match), form, plan, advice, decline),
  );
}

/** @type {ScreenMaker} */
export async function joinScreen(pasted, signal) {
  const code = readCode(pasted) || "-";
  try {
    const match = await api.invitation(code);
    if (!match.you) return await invitation(match, code, signal);
    redirect(matchLink(match));
    return h("div");
  } catch (error) {
    if (error instanceof Problem && error.status === 409) return tooLate(error);
    throw error;
  }
}
