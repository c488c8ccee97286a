// An invitation: give a name and choose a seat. It shows the table as it is now.

import { onActivity } from "../api/activity.js";
import * as api from "../api/calls.js";
import { me } from "../api/guest.js";
import { Problem } from "../api/http.js";
import { readCode } from "../codes.js";
import { matchLink, redirect, refresh } from "../navigation.js";
import { houseRulesPanel } from "../table/house-rules.js";
import { labelLine } from "../table/label.js";
import { hasTeams, isFree } from "../table/people.js";
import { seatingPlan } from "../table/plan.js";
import { t } from "../text/language.js";
import { every } from "../time.js";
import { watchLink } from "../ui/connection.js";
import { button, guarded, link, page, report } from "../ui/controls.js";
import { fill, h, write } from "../ui/dom.js";
import { isCheckingIn } from "./match/check-in.js";
import { nameField } from "./player/looks.js";

const LOOK_AGAIN_MS = 2000;

/** The refusal names the match only if anyone may watch it. @param {Problem} refusal */
const tooLate = ({ code, message, details }) =>
  page(
    code === "match_not_waiting" ? t.tableIsClosed : t.tooLate,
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
  const isKept = () => match.seats.some(({ invited }) => invited && invited.id === guest?.id);
  const plan = h("div");
  const advice = h("p.muted.centred", { role: "status" });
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
      const seats = JSON.stringify(match.seats);
      match = await api.invitation(code);
      onLink(true);
      if (match.you) redirect(matchLink(match));
      else if (JSON.stringify(match.seats) !== seats) render();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      onLink(!error.passing);
      if (error.passing || signal.aborted) return;
      open = false;
      if (error.status !== 409) return refresh();
      fill(view, tooLate(error));
    }
  }

  function render() {
    const refusal = t.joinRefusals[match.join_refusal ?? ""];
    const isFull = !isKept() && !match.seats.some(isFree);
    if (refusal) {
      open = false;
      fill(
        view,
        page(t.noSeatForYou, h("div.panel.stack", {}, h("p", {}, refusal), link(t.home, "#/", "primary"))),
      );
      return;
    }
    fill(plan, seatingPlan(match, { onPick: sit }));
    write(advice, isKept() ? t.seatKept : isFull ? t.tableIsFull : hasTeams(match) ? t.chooseSeat : "");
    form.hidden = isFull;
    decline.hidden = !isKept();
  }

  // Only someone who is invited has this table in their activity, and nobody else can follow a private one.
  onActivity((_, before) => before && lookAgain(), signal);
  every(LOOK_AGAIN_MS, lookAgain, signal);
  const submit = h("button.button.primary", {}, t.sitDown);
  const form = h("form.panel.inline", { onsubmit: guarded(() => sit()) }, name.element, submit);
  const decline = button(t.decline, async () => {
    await api.decline(match.id);
    redirect("#/");
  });
  fill(view, page(t.invitation, labelLine(match), await houseRulesPanel(match), form, plan, advice, decline));
  render();
  return view;
}

/** @type {ScreenMaker} */
export async function joinScreen(pasted, signal) {
  const code = readCode(pasted) || "-";
  try {
    const match = await api.invitation(code);
    if (!match.you && !isCheckingIn(match)) return await invitation(match, code, signal);
    redirect(matchLink(match));
    return h("div");
  } catch (error) {
    if (error instanceof Problem && error.status === 409) return tooLate(error);
    throw error;
  }
}
