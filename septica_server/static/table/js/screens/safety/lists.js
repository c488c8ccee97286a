// Lists of people: those whom the guest has played with, and those whom they have blocked.

import { blocks, isBlocked, loadBlocks, opponents } from "../../api/safety.js";
import { inviteLink, playerLink, refresh } from "../../navigation.js";
import { playerName, playerWithFace } from "../../table/people.js";
import { language, t } from "../../text/language.js";
import { link, page, sidePage } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { pagedList } from "../../ui/paging.js";
import { blockButton } from "./actions.js";

/** @param {string} moment */
const day = (moment) => new Date(moment).toLocaleDateString(language, { dateStyle: "medium" });

/** @param {Player} player @param {string} details @param {Child} action */
const row = (player, details, action) =>
  h(
    "li",
    {},
    h(
      "a.row",
      { href: playerLink(player) },
      h("span.words", {}, h("b", {}, playerWithFace(player)), h("span.muted", {}, details)),
      isBlocked(player) && !action && h("span.standing", {}, t.blockedMark),
    ),
    action,
  );

/** @param {Player} player */
export const inviteButton = (player) =>
  Boolean(player.name) &&
  !isBlocked(player) &&
  h(
    "a.button.plain",
    { href: inviteLink(player), "aria-label": `${t.invite} ${playerName(player)}` },
    t.invite,
  );

/** @param {Schemas["Opponent"]} opponent */
function opponentRow({ player, last_match_at, versus: { wins, losses } }) {
  const details = [day(last_match_at), wins + losses > 0 && t.yourScore(wins, losses)];
  return row(player, details.filter(Boolean).join(" · "), inviteButton(player));
}

/** @type {ScreenMaker} */
export async function opponentsScreen() {
  const [first] = await Promise.all([opponents(""), loadBlocks()]);
  const empty = [h("p", {}, t.noOpponents), link(t.openTable, "#/friends", "primary")];
  const { element } = pagedList(first, opponents, opponentRow, empty);
  return page(t.recentOpponents, element, link(t.blockedPlayers, "#/blocked"));
}

/** @type {ScreenMaker} */
export async function blockedScreen() {
  const rows = (await blocks()).map(({ player, created_at }) =>
    row(player, day(created_at), blockButton(player, { onChange: refresh })),
  );
  return sidePage(
    t.blockedPlayers,
    h("p.muted", {}, t.blocksExplained),
    rows.length ? h("ul.rows", {}, ...rows) : h("p.panel.empty", {}, t.noBlocks),
  );
}
