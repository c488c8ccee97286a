// The two ways out of a match. Each says what it costs before it is taken.

import * as api from "../../api/calls.js";
import { go } from "../../navigation.js";
import { hasGivenUp, isYou, ownSeat, peopleAt } from "../../table/people.js";
import { t } from "../../text/language.js";
import { button, closeSheets, confirmFirst } from "../../ui/controls.js";

/** The other people who are at the table, or may yet come back to it. @param {Match} match */
const othersIn = (match) =>
  peopleAt(match).filter(({ seat, away }) => !isYou(match, seat) && (!away || away === "timeout"));

/** @param {Match} match */
const canLeave = (match) =>
  match.you && match.status === "playing" && !match.played_out && !hasGivenUp(ownSeat(match));

/** What leaving does, and what the server says that it counts as. @param {Match} match */
function costOfLeaving(match) {
  const goesOn = match.tournament !== null || othersIn(match).length > 0;
  const isLoss = match.you?.outcome_if_left === "lost";
  return [
    goesOn ? t.leavingKeepsSeat : t.leavingEndsIt,
    goesOn && match.absence === "forfeit" && t.leavingForfeits,
    isLoss ? (goesOn ? t.lossUnlessBack : t.countsAsLoss) : t.countsAsNothing,
    isLoss && match.rated && t.lowersRating,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The match goes on behind the question, so it is asked again if the cost has changed meanwhile.
 * @param {string} id @param {string} [agreedCost] @returns {Promise<void>} */
async function leave(id, agreedCost) {
  const match = await api.match(id);
  if (!canLeave(match)) return closeSheets();
  const cost = costOfLeaving(match);
  if (cost !== agreedCost) return confirmFirst(t.leaveMatch, cost, () => leave(id, cost));
  await api.leave(id);
  go("#/");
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
  if (!canLeave(match)) return [];
  async function resign() {
    expect((await api.resign(match.id)).seq);
    closeSheets();
  }
  return [
    button(t.leaveMatch, () => leave(match.id), "danger"),
    button(t.resign, () => confirmFirst(t.resign, costOfResigning(match), resign), "danger"),
  ];
}
