// Anyone's public profile.

import { me } from "../../api/guest.js";
import { profile, ratingHistory, results } from "../../api/ratings.js";
import { isBlocked, loadBlocks } from "../../api/safety.js";
import { inviteLink, refresh } from "../../navigation.js";
import { playerWithFace } from "../../table/people.js";
import { language, t } from "../../text/language.js";
import { link, sidePage } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { pagedList } from "../../ui/paging.js";
import { matchRow } from "../lists.js";
import { safetyButtons } from "../safety/actions.js";
import { playerTournaments } from "../tournaments/finding.js";
import { ratingGraph } from "./graph.js";

const RECENT_MATCHES = 5;

/** A rating's place on the ladder, or how far it is from one. @param {Schemas["Rating"]} rating */
export function ratingStanding({ rank, matches_to_ladder }) {
  if (rank !== null) return t.placeOnLadder(rank);
  return matches_to_ladder ? t.matchesToLadder(matches_to_ladder) : "";
}

/** @param {string} name @param {number | null} value */
const figure = (name, value) => h("div", {}, h("dt", {}, name), h("dd", {}, String(value ?? "–")));

/** @param {string} id @param {Schemas["Rating"]} rating */
async function ratingPanel(id, { players, rating, matches, provisional, rank, best, matches_to_ladder }) {
  const changes = (await ratingHistory(id, players)).results.toReversed();
  return h(
    "section.panel.stack",
    {},
    h("header.apart", {}, h("h2", {}, t.atTableOf(players)), h("b.rating", {}, String(rating))),
    h("dl.figures", {}, figure(t.rank, rank), figure(t.bestRating, best), figure(t.ratedMatchCount, matches)),
    changes.length > 0 && ratingGraph(changes),
    provisional && h("p.muted", {}, t.matchesToLadder(matches_to_ladder)),
  );
}

/** A row tells a match from its viewer's side, so the profile's player stands in as the viewer.
 * @param {Match} match @param {string} id */
function resultRow(match, id) {
  const { seat, outcome } = match.seats.find(({ player }) => player?.id === id) ?? match.seats[0];
  const you = { seat, outcome, hand: [], legal_moves: [], rating_change: null, outcome_if_left: null };
  return matchRow({ ...match, you });
}

/** @param {string} id */
async function recentMatches(id) {
  const load = (/** @type {string} */ query) => results(id, query);
  const first = await load(`?limit=${RECENT_MATCHES}`);
  const { element } = pagedList(first, load, (match) => resultRow(match, id), []);
  return first.results.length > 0 && h("section.recent", {}, h("h2", {}, t.recentMatches), element);
}

/** @type {ScreenMaker} */
export async function playerScreen(id) {
  const [player, guest] = await Promise.all([profile(id), me(), loadBlocks()]);
  const panels = player.ratings.map((rating) => ratingPanel(id, rating));
  const [recent, ...ratings] = await Promise.all([recentMatches(id), ...panels]);
  const since = new Date(player.created_at).toLocaleDateString(language, { dateStyle: "long" });
  const own = guest?.id === id;
  const { wins = 0, losses = 0 } = player.versus ?? {};
  return sidePage(
    own ? t.profile : t.player,
    h(
      "section.panel.stack",
      {},
      h("h2", {}, playerWithFace(player)),
      h("p.muted", {}, `${t.playsSince(since)} ${t.stats(player.stats.matches, player.stats.wins)}`),
      !own && h("p.versus", {}, wins + losses ? t.versus(wins, losses) : t.neverMet),
      isBlocked(player) && h("p", {}, t.youHaveBlocked),
      !own && !isBlocked(player) && link(t.inviteToMatch, inviteLink(player), "primary"),
      !own && safetyButtons(player, { onChange: refresh }),
    ),
    ...ratings,
    !ratings.length && h("p.muted.centred", {}, t.noRating),
    await playerTournaments(id),
    recent,
  );
}
