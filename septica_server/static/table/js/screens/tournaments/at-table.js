// The way to a tournament's table, and back.

import { join } from "../../api/calls.js";
import { Problem } from "../../api/http.js";
import { embedLink, isEmbedded } from "../../embedding.js";
import { tournamentLink } from "../../navigation.js";
import { t } from "../../text/language.js";
import { backLink, link } from "../../ui/controls.js";

/** A player who opens their round's match has come to it, so a notification seats them in one tap.
 * Gives the match as it then stands. @param {Match} match */
export async function checkInOnArrival(match) {
  // Of those who are not seated, only the invited are told the code.
  if (!match.tournament || match.status !== "waiting" || match.you || !match.code) return match;
  try {
    return await join(match.code);
  } catch (error) {
    // The check-in has ended meanwhile, which the match itself is about to show.
    if (error instanceof Problem && error.status === 409) return match;
    throw error;
  }
}

/** @param {{id: string}} tournament */
const addressOf = (tournament) =>
  isEmbedded ? embedLink("tournament", tournament.id) : tournamentLink(tournament);

/** Nothing for a match outside a tournament. @param {Match} match @param {"plain" | "primary"} look */
export const standingsLink = ({ tournament }, look = "primary") =>
  tournament && link(t.tournament.toStandings, addressOf(tournament), look);

/** The same for the corner of a table that has no menu. @param {Match} match */
export const standingsArrow = ({ tournament }) => tournament && backLink(addressOf(tournament));
