// Anyone's public profile.

import { me } from "../../api/guest.js";
import { profile, ratingHistory } from "../../api/ratings.js";
import { isBlocked, loadBlocks } from "../../api/safety.js";
import { inviteLink, refresh } from "../../navigation.js";
import { playerTag } from "../../table/people.js";
import { language, t } from "../../text/language.js";
import { link, page } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { safetyButtons } from "../safety/actions.js";
import { ratingGraph } from "./graph.js";

/** @param {string} id @param {PublicProfile["ratings"][number]} rating */
async function ratingPanel(id, { players, rating, matches, provisional }) {
  const changes = (await ratingHistory(id, players)).results.toReversed();
  const ratings = changes.flatMap((one, index) =>
    index ? [one.rating] : [one.rating - one.change, one.rating],
  );
  return h(
    "section.panel.stack",
    {},
    h("header.apart", {}, h("h2", {}, t.atTableOf(players)), h("b.rating", {}, String(rating))),
    ratings.length > 1 && ratingGraph(ratings),
    h("p.muted", {}, [t.ratedMatches(matches), provisional && t.provisional].filter(Boolean).join(" · ")),
  );
}

/** @type {ScreenMaker} */
export async function playerScreen(id) {
  const [player, guest] = await Promise.all([profile(id), me(), loadBlocks()]);
  const ratings = await Promise.all(player.ratings.map((rating) => ratingPanel(id, rating)));
  const since = new Date(player.created_at).toLocaleDateString(language, { dateStyle: "long" });
  const own = guest?.id === id;
  const { wins = 0, losses = 0 } = player.versus ?? {};
  return page(
    own ? t.profile : t.player,
    h(
      "section.panel.stack",
      {},
      h("h2", {}, playerTag(player, true)),
      h("p.muted", {}, `${t.playsSince(since)} ${t.stats(player.stats.matches, player.stats.wins)}`),
      !own && h("p.versus", {}, wins + losses ? t.versus(wins, losses) : t.neverMet),
      isBlocked(player) && h("p", {}, t.youHaveBlocked),
      !own && !isBlocked(player) && link(t.inviteToMatch, inviteLink(player), "primary"),
      !own && safetyButtons(player, { onChange: refresh }),
    ),
    ...ratings,
    !ratings.length && h("p.muted.centred", {}, t.noRating),
  );
}
