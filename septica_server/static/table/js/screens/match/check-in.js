// A match that waits for its players to check in: who is there, and how much time is left.

import * as api from "../../api/calls.js";
import { me } from "../../api/guest.js";
import { houseRulesLine } from "../../table/house-rules.js";
import { labelLine } from "../../table/label.js";
import { hasTeams } from "../../table/people.js";
import { seatingPlan } from "../../table/plan.js";
import { t } from "../../text/language.js";
import { every, secondsUntil } from "../../time.js";
import { button, page } from "../../ui/controls.js";
import { fill, h, write } from "../../ui/dom.js";
import { standingsLink } from "../tournaments/at-table.js";

/** @param {Match} match */
export const isCheckingIn = (match) => match.status === "waiting" && match.check_in_seconds !== null;

/** Says whether the guest is one of the players of a check-in. @param {Match} match */
export async function isPlayerAtCheckIn(match) {
  if (!isCheckingIn(match)) return false;
  const id = (await me())?.id;
  return Boolean(id) && match.seats.some((seat) => (seat.player ?? seat.invited)?.id === id);
}

/** The screen is the same for the players and for those who watch, except that only a player has a button.
 * @param {Match} match @param {boolean} isPlayer @param {(seq: number) => void} expect
 * @param {AbortSignal} signal */
export function checkInRoom(match, isPlayer, expect, signal) {
  const plan = h("div");
  const news = h("p.centred", { role: "status" });
  const timeLeft = h("p.centred.time-left", { role: "timer" });
  // One button does both jobs, so that it keeps the keyboard's focus.
  const action = button(t.checkIn, async () =>
    expect((await (match.you ? api.leave(match.id) : api.join(match.code))).seq),
  );

  function tick() {
    if (match.starts_at) write(timeLeft, t.timeLeft(clockFace(secondsUntil(match.starts_at))));
  }

  /** @param {Update} update */
  function push(update) {
    match = update.match;
    const missing = match.seats.filter(({ invited }) => invited).length;
    fill(plan, seatingPlan(match, {}));
    write(news, isPlayer && !match.you ? t.pleaseCheckIn : t.waitingFor(missing));
    write(action, match.you ? t.undoCheckIn : t.checkIn);
    action.classList.toggle("primary", !match.you);
    action.classList.toggle("plain", Boolean(match.you));
    tick();
  }

  every(250, tick, signal);
  const rule = [t.checkInExplained, hasTeams(match) && t.latePartner].filter(Boolean).join(" ");
  return {
    element: page(
      t.checkInTitle,
      labelLine(match),
      houseRulesLine(match),
      plan,
      h("div", {}, timeLeft, news),
      isPlayer && action,
      h("p.centred.muted", {}, rule),
      standingsLink(match, "plain"),
    ),
    push,
  };
}

/** The last hour counts down as 2:05. A longer wait is said in words. @param {number} seconds */
function clockFace(seconds) {
  const whole = Math.ceil(seconds);
  if (whole >= 3600) return t.duration(whole);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
