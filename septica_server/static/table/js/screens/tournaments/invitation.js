// Where a tournament's link or QR code leads: what it is, and the form to enter it.

import { tournamentByCode } from "../../api/tournaments.js";
import { readCode } from "../../codes.js";
import { tournamentLink } from "../../navigation.js";
import { t } from "../../text/language.js";
import { link, page } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { rulesPanel, settingsList } from "./about.js";
import { entryForm, whyClosed } from "./entering.js";
import { entryCount, stageName, takesPart } from "./facts.js";
import { ownPage } from "./live.js";

/** The partner's code in a link, if it has one. @param {string} text */
export const partnerCodeIn = (text) => /[?&]partner=(\w+)/.exec(text)?.[1] ?? "";

/** Someone who has entered alone can still join another's pair. @param {Tournament} tournament
 * @param {string} partnerCode */
const canJoinPair = ({ you, status }, partnerCode) =>
  partnerCode !== "" &&
  (!you?.entry || (status === "open" && you.partner_code !== null && you.partner_code !== partnerCode));

/** @type {ScreenMaker} */
export async function entryScreen(argument, signal) {
  const tournament = await tournamentByCode(readCode(argument) || "-");
  const partnerCode = partnerCodeIn(argument);
  const closed = whyClosed(tournament);
  const canWatch = takesPart(tournament) || tournament.visibility === "public";
  const hasAnswered = takesPart(tournament) && !canJoinPair(tournament, partnerCode);
  if (hasAnswered || (closed && canWatch)) return ownPage(tournament, signal);
  return page(
    t.tournament.title,
    h(
      "section.panel.stack.house.welcoming",
      {},
      h("p.eyebrow", {}, `${stageName(tournament)} · ${entryCount(tournament)}`),
      h("h2", {}, h("bdi", {}, tournament.name)),
      !closed && partnerCode && h("p", {}, t.tournament.invitedAsPartner),
      closed ? h("p", {}, closed) : await entryForm(tournament, partnerCode),
    ),
    h("section.panel", {}, settingsList(tournament)),
    await rulesPanel(tournament),
    canWatch && link(t.tournament.onlyWatch, tournamentLink(tournament)),
  );
}
