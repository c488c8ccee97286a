// A knock-out's bracket. The winners of tables 1 and 2 meet at table 1 of the next round, and so on.

import { t } from "../../text/language.js";
import { h, spoken } from "../../ui/dom.js";
import { roundName } from "./facts.js";
import { entryTag } from "./names.js";
import { pairingState, sides, tableLink } from "./pairings.js";
import { firstDrawnRound } from "./reading.js";

/** @import { Lists } from "./reading.js" */

/** @param {Lists} lists @param {number} round @param {number} table */
const pairingAt = ({ bracket }, round, table) =>
  bracket.find((each) => each.round === round && each.table === table);

/** A table of a round that is not paired yet, with those who have already reached it.
 * @param {Lists} lists @param {number} round @param {number} table */
function comingTable(lists, round, table) {
  const places = [2 * table - 1, 2 * table].map((from) => {
    const before = pairingAt(lists, round - 1, from);
    const winner = before?.entries.find(({ id }) => id === before.winner);
    const isOwn = winner && winner.id === lists.tournament.you?.entry?.id;
    const name = winner ? entryTag(winner, lists.namesakes) : h("span.muted", {}, "–");
    return h("span.side", { "data-own": isOwn }, name);
  });
  return h("div.tie", { "data-coming": true }, ...places);
}

/** @param {Lists} lists @param {number} round @param {number} table */
function tie(lists, round, table) {
  const pairing = pairingAt(lists, round, table);
  if (!pairing) return comingTable(lists, round, table);
  const state = pairingState(pairing);
  const rest = pairing.entries.length === 1 ? h("span.side.muted", {}, state) : spoken(state);
  return tableLink(pairing, "tie", ...sides(pairing, lists), rest);
}

/** One column for each round. @param {Lists} lists */
export function bracketColumns(lists) {
  const { tournament } = lists;
  const [first, last] = [firstDrawnRound(tournament), tournament.rounds ?? 0];
  return Array.from({ length: last - first + 1 }, (_, step) => {
    const round = first + step;
    const ties = Array.from({ length: 2 ** (last - round) }, (_, index) =>
      h("li", {}, tie(lists, round, index + 1)),
    );
    return h(
      "div.column",
      { "data-latest": round === tournament.round },
      h("h3.eyebrow", {}, roundName(tournament, round)),
      h("ol", {}, ...ties),
    );
  });
}

/** It scrolls sideways on a phone, so the keyboard must be able to reach it. */
export const bracketFrame = () => ({ role: "group", tabindex: 0, "aria-label": t.tournament.bracket });
