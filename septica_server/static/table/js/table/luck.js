// How good the viewer's cards were.

import * as api from "../api/calls.js";
import { withoutIfRefused } from "../api/http.js";
import { t } from "../text/language.js";
import { h, write } from "../ui/dom.js";
import { ownSeat } from "./people.js";

/** @param {Match} match @param {Result} result @param {number[]} dealChances By side. */
export function luckOfDeal(match, { winner }, dealChances) {
  const side = ownSeat(match)?.side ?? 0;
  const words = t.luck(Math.round(100 * dealChances[side]));
  if (winner === null) return words.tied;
  return winner === side ? words.won : words.lost;
}

/** A line that stays empty until the expert has judged the deal. In a rated match it does that only at the end.
 * @param {Match} match @param {Result} result @param {string} prefix */
export function luckLine(match, result, prefix = "") {
  if (!match.you || (match.rated && !match.ended_at)) return null;
  const line = h("p.luck");
  let hasAsked = false;
  function isWanted() {
    const isFirst = !hasAsked;
    hasAsked = true;
    return isFirst || line.isConnected;
  }
  withoutIfRefused(api.luck(match.id, result.game, isWanted)).then((luck) => {
    if (luck) write(line, prefix + luckOfDeal(match, result, luck.deal_chances));
  });
  return line;
}
