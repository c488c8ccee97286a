// Passing a tournament on: to those who will enter, to a partner, and to a screen that only shows it.

import { spectatorTicket } from "../../api/tournaments.js";
import { entryLink, tournamentLink } from "../../navigation.js";
import { language, t } from "../../text/language.js";
import { button, link, sheet } from "../../ui/controls.js";
import { copyField } from "../../ui/copying.js";
import { h } from "../../ui/dom.js";
import { qrCode } from "../../ui/qr.js";

const TICKET_SECONDS = 30 * 24 * 3600;

/** @param {string} label @param {string} hash @param {string} title */
function linkToPassOn(label, hash, title) {
  const url = `${location.origin}/${hash}`;
  // Closing the share sheet rejects the promise, and is no failure.
  const share = () => navigator.share({ title, url }).catch(() => {});
  return [
    qrCode(hash, t.tournament.qrCode),
    copyField(label, url),
    "share" in navigator && button(t.share, share),
  ];
}

/** @param {string} code */
const codeLine = (code) => h("p.muted.centred", {}, `${t.orCode} `, h("b.code", {}, code));

/** @param {string} code @param {string} name */
export const inviteSheet = (code, name) =>
  sheet(t.tournament.invitePlayers, ...linkToPassOn(t.invitationLink, entryLink(code), name), codeLine(code));

/** @param {string} code @param {string} partnerCode @param {string} name */
export const partnerSheet = (code, partnerCode, name) =>
  sheet(
    t.tournament.invitePartner,
    h("p.muted", {}, t.tournament.partnerLinkExplained),
    ...linkToPassOn(t.tournament.partnerLink, entryLink(code, partnerCode), name),
  );

/** What a room needs in order to enter. @param {string} code */
export const poster = (code) => [
  h("h2", {}, t.tournament.scanToEnter),
  qrCode(entryLink(code), t.tournament.qrCode),
  h("p.centred", {}, `${location.host} · `, h("b.code", {}, code)),
];

/** The address of the read-only page. A private tournament's needs a ticket. @param {Tournament} tournament */
async function watchingAddress({ id, visibility }) {
  const address = new URL(`/embed/tournament/${id}?language=${language}`, location.href);
  if (visibility === "private") {
    address.searchParams.set("ticket", (await spectatorTicket(id, TICKET_SECONDS)).ticket);
  }
  return address.href;
}

/** @param {Tournament} tournament */
export async function watchSheet(tournament) {
  const words = t.tournament;
  const address = await watchingAddress(tournament);
  const isPrivate = tournament.visibility === "private";
  // A ticket does not show a private tournament's code, so the address brings it along for the room to scan.
  const code = isPrivate && tournament.accepts_entries ? `&code=${tournament.code}` : "";
  sheet(
    words.showToOthers,
    link(words.televisionHere, `${tournamentLink(tournament)}/tv`, "primary"),
    copyField(words.televisionLink, `${address}&tv=true${code}`),
    copyField(words.watchLink, address),
    h(
      "p.muted",
      {},
      [words.watchLinksExplained, isPrivate && words.ticketExplained].filter(Boolean).join(" "),
    ),
  );
}
