// The two ways out of a match. Each says what it costs before it is taken.

import * as api from "../../api/calls.js";
import { go } from "../../navigation.js";
import { isYou, ownSeat, peopleAt } from "../../table/people.js";
import { t } from "../../text/language.js";
import { button, closeSheets, confirmFirst } from "../../ui/controls.js";

/** The other people who are at the table, or may yet come back to it. @param {Match} match */
const othersIn = (match) =>
  peopleAt(match).filter(({ seat, away }) => !isYou(match, seat) && away !== "left" && away !== "resigned");

/** @param {Match} match */
function costOfLeaving(match) {
  if (match.rated) return t.leavingCostsRating;
  return othersIn(match).length ? t.leavingCosts : t.leavingEndsIt;
}

/** @param {Match} match */
function costOfResigning(match) {
  const partnered = othersIn(match).some(({ side }) => side === ownSeat(match)?.side);
  return [t.resigningCosts, match.rated && t.lowersRating, partnered && t.partnerPlaysOn]
    .filter(Boolean)
    .join(" ");
}

/** @param {Match} match @param {(seq: number) => void} expect */
export function waysOut(match, expect) {
  if (!match.you || match.status !== "playing" || ownSeat(match)?.away === "resigned") return [];
  const leave = () => api.leave(match.id).then(() => go("#/"));
  async function resign() {
    expect((await api.resign(match.id)).seq);
    closeSheets();
  }
  return [
    button(t.leaveMatch, () => confirmFirst(t.leaveMatch, costOfLeaving(match), leave), "danger"),
    button(t.resign, () => confirmFirst(t.resign, costOfResigning(match), resign), "danger"),
  ];
}
