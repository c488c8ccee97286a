// The reader's own part in a tournament, and what they can do next.

import { enter } from "../../api/tournaments.js";
import { matchLink } from "../../navigation.js";
import { canNotify, notificationsAreOn } from "../../notifications.js";
import { t } from "../../text/language.js";
import { button, link } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { notificationSwitch } from "../player/preferences.js";
import { enterButton, whyClosed } from "./entering.js";
import { isOver } from "./facts.js";
import { entryName } from "./names.js";
import { partnerSheet } from "./sharing.js";

/** @import { Lists } from "./reading.js" */

/** @param {Lists} lists @param {Entry} entry @param {string} id */
function callToTable({ tournament, pairing }, entry, id) {
  const words = t.tournament;
  const opponent = pairing?.entries.find((other) => other.id !== entry.id);
  const hasBegun = pairing?.match_status === "playing";
  return [
    h("h2", {}, hasBegun ? words.matchIsOn : words.roundReady(tournament.round)),
    pairing && opponent && h("p", {}, words.against(pairing.table, entryName(opponent))),
    link(hasBegun ? t.running : words.goToTable, matchLink({ id }), "primary"),
  ];
}

/** @param {Lists} lists @param {Entry} entry */
function situation({ tournament, pairing, standing }, entry) {
  const words = t.tournament;
  if (isOver(tournament)) return standing?.rank === 1 && tournament.status === "finished" ? words.youWon : "";
  if (entry.withdrawn) return words.youWithdrew;
  if (tournament.format === "knockout" && standing && standing.rank > 1) return words.youAreOut;
  if (pairing?.decided_by !== "bye") return words.youWillBeTold;
  return pairing.winner ? words.yourBye : words.youSitOut;
}

/** @param {Lists} lists @param {Entry} entry */
function betweenMatches(lists, entry) {
  const { tournament, standing } = lists;
  const { code, name, you, format } = tournament;
  const words = t.tournament;
  const partnerCode = you?.partner_code;
  const isStillIn =
    !isOver(tournament) && !entry.withdrawn && (format !== "knockout" || !standing || standing.rank === 1);
  // Everyone who is still in a knock-out shares rank 1, which would read as having won it.
  const place = standing && !(format === "knockout" && isStillIn) && t.yourPlace(standing.rank);
  const mayReturn = entry.withdrawn && format === "swiss" && !isOver(tournament);
  const needsPartner = isStillIn && code && partnerCode;
  return [
    h("h2", {}, place || (isOver(tournament) ? words.isOver : words.youAreIn)),
    h("p", {}, needsPartner ? `${words.youLackPartner} ${words.computerPartner}` : situation(lists, entry)),
    needsPartner && button(words.invitePartner, () => partnerSheet(code, partnerCode, name), "primary"),
    mayReturn && code && button(words.comeBack, () => enter({ code }), "primary"),
    isStillIn && canNotify() && !notificationsAreOn() && notificationSwitch(),
  ];
}

/** @param {Lists} lists @returns {Child[]} */
export function ownPart(lists) {
  const { tournament } = lists;
  const { entry, match_id } = tournament.you ?? {};
  if (entry) return match_id ? callToTable(lists, entry, match_id) : betweenMatches(lists, entry);
  if (!whyClosed(tournament)) return [enterButton(tournament)];
  return tournament.accepts_entries ? [h("p", {}, whyClosed(tournament))] : [];
}
