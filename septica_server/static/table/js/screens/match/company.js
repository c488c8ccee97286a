// The other people at a table: their profiles, and inviting, blocking or reporting them.

import { playerLink } from "../../navigation.js";
import { isYou, playerName, playerWithFace } from "../../table/people.js";
import { t } from "../../text/language.js";
import { button, iconButton, sheet } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { playerSheet } from "../safety/actions.js";
import { inviteButton } from "../safety/lists.js";

/** @param {Match} match @param {Player} player */
const row = (match, player) =>
  h(
    "li",
    {},
    h("a.row", { href: playerLink(player) }, h("b.words", {}, playerWithFace(player))),
    inviteButton(player),
    iconButton("flag", t.playerOptions(playerName(player)), () => playerSheet(player, { matchId: match.id })),
  );

/** Nothing where the others are all computers. @param {Match} match */
export function companyButton(match) {
  const others = match.seats.flatMap(({ seat, player }) =>
    player?.name && !isYou(match, seat) ? [player] : [],
  );
  const open = () =>
    sheet(t.players, h("ul.rows.company", {}, ...others.map((player) => row(match, player))));
  return others.length > 0 && button(t.players, open);
}
