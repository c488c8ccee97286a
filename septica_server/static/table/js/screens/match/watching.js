// The link with which a friend can watch a table.

import * as api from "../../api/calls.js";
import { matchLink } from "../../navigation.js";
import { t } from "../../text/language.js";
import { button, sheet } from "../../ui/controls.js";
import { copyField } from "../../ui/copying.js";
import { h } from "../../ui/dom.js";

const LINK_DAYS = 7;

/** A private table's link holds a spectator's ticket, which never shows a hand. @param {Match} match */
async function linkSheet(match) {
  const isPrivate = match.visibility === "private";
  const ticket = isPrivate && (await api.spectatorTicket(match.id, LINK_DAYS * 24 * 3600)).ticket;
  const path = ticket ? `/embed/match/${match.id}?ticket=${ticket}` : `/${matchLink(match)}`;
  sheet(
    t.watchingLink,
    h("p", {}, t.watchersSeeNoHand),
    copyField(t.watchingLink, location.origin + path),
    isPrivate && h("p.muted", {}, t.linkLasts(LINK_DAYS)),
  );
}

/** @param {Match} match */
export const watchingButton = (match) => match.you && button(t.watchingLink, () => linkSheet(match));
