// The other people at a table: their profiles, and inviting them to another match.

import { inviteLink, playerLink } from "../../navigation.js";
import { isYou, playerName, playerTag } from "../../table/people.js";
import { t } from "../../text/language.js";
import { button, sheet } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/** @param {Player} player */
const row = (player) =>
  h(
    "li",
    {},
    h("a.row", { href: playerLink(player) }, h("b.words", {}, playerTag(player, true)), icon("next")),
    h(
      "a.button.plain",
      { href: inviteLink(player), "aria-label": `${t.invite} ${playerName(player)}` },
      t.invite,
    ),
  );

/** Nothing where the others are all computers. @param {Match} match */
export function companyButton(match) {
  const others = match.seats.flatMap(({ seat, player }) =>
    player?.name && !isYou(match, seat) ? [player] : [],
  );
  return others.length > 0 && button(t.players, () => sheet(t.players, h("ul.rows", {}, ...others.map(row))));
}
