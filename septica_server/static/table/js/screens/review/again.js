// Playing a finished game's deal again, from the same seat, against computers.

import * as api from "../../api/calls.js";
import { go, matchLink } from "../../navigation.js";
import { t } from "../../text/language.js";
import { confirmFirst, iconButton } from "../../ui/controls.js";

/** The request for a short match that begins with this game's deck and opener.
 * @param {Match} match @param {MatchEvent[]} events @param {number} game */
function sameDeal({ players, rules, seats, you }, events, game) {
  const deal = {};
  for (const event of events) {
    if (event.type === "game_started" && event.game === game) Object.assign(deal, { opener: event.opener });
    if (event.type === "game_ended" && event.game === game) Object.assign(deal, { deck: event.deck });
  }
  const { continuing, last_trick, ties, stakes, sides, eights_cut, next_opener } = rules;
  const bots = seats
    .filter(({ seat }) => seat !== (you?.seat ?? 0))
    .map(({ seat, bot }) => ({ seat, level: bot?.level, style: bot?.style }));
  return {
    players,
    target: 1,
    rules: { continuing, last_trick, ties, stakes, sides, eights_cut, next_opener },
    bots,
    deals: [deal],
  };
}

/** @param {Match} match @param {MatchEvent[]} events @param {() => number} shownGame */
export function playAgainButton(match, events, shownGame) {
  const play = async () => go(matchLink(await api.createMatch(sameDeal(match, events, shownGame()))));
  const ask = () => confirmFirst(t.playDealAgain, t.playDealAgainExplained, play, "primary");
  return iconButton("replay", t.playDealAgain, ask);
}
