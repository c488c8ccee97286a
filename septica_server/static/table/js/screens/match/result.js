// The end of a match, told game by game.

import * as api from "../../api/calls.js";
import { playerLink, reviewLink } from "../../navigation.js";
import { tally } from "../../table/ending.js";
import { endNote, labelLine } from "../../table/label.js";
import { luckLine } from "../../table/luck.js";
import { celebrate } from "../../table/motion.js";
import { whyItEnded } from "../../table/narration.js";
import { aboutSide, hasGivenUp, isYou, ownSeat, sideName } from "../../table/people.js";
import { t } from "../../text/language.js";
import { iconButton, link, page } from "../../ui/controls.js";
import { fill, h, saveFile, write } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { scrolling } from "../../ui/scrolling.js";
import { standingsLink } from "../tournaments/at-table.js";
import { companyButton } from "./company.js";
import { createRematch } from "./rematch.js";
import { gameList, seriesLine } from "./score-sheet.js";
import { lastSeen } from "./seen.js";

/** Says who has won by the seats' outcomes, which is what is recorded. @param {Match} match */
export function headline(match) {
  if (match.status === "abandoned") return t.abandoned;
  if (match.leading_sides.length !== 1) return t.noWinner;
  const [side] = match.leading_sides;
  const people = match.seats.filter((seat) => seat.side === side && seat.player);
  if (people.length && people.every(({ outcome }) => outcome === "lost")) return t.standInWins;
  // Someone who was away at the end has not won, even if their partner has.
  const isAbsentee = ownSeat(match)?.away && match.you?.outcome !== "won";
  return aboutSide(isAbsentee ? { ...match, you: null } : match, side, t.winsMatch);
}

/** Said only where the match does not go to the side that reached the target. @param {Match} match */
function whyNotByScore(match) {
  const { winner, leading_sides: leaders } = match;
  if (winner === null || (leaders.length === 1 && leaders[0] === winner)) return "";
  if (!leaders.length) return t.nobodyStayed;
  if (leaders.length === 1) return t.bestWhoStayed;
  return t.levelAmongStayers(leaders.map((side) => sideName({ ...match, you: null }, side)).join("; "));
}

/** Said only where the headline would mislead. @param {Match} match */
function ownOutcome(match) {
  const seat = ownSeat(match);
  if (!seat) return "";
  if (match.end_reason === "organiser") return t.rulingDoesNotCount;
  if (match.prepared) return t.preparedDoesNotCount;
  if (seat.outcome === "lost") return seat.away && !hasGivenUp(seat) ? t.lostByAbsence : "";
  if (seat.outcome || match.status !== "finished") return "";
  const shares = match.leading_sides.length > 1 && match.leading_sides.includes(seat.side);
  return shares ? t.countsAsNothing : t.doesNotCount;
}

/** @param {Match} match @param {Promise<Schemas["SeatRating"][]>} ratings */
function ratingChange(match, ratings) {
  const [change, player] = [match.you?.rating_change, ownSeat(match)?.player];
  if (typeof change !== "number" || !player) return null;
  const line = h("a.change", { href: playerLink(player) }, t.ratingChange(change));
  ratings.then((all) =>
    write(line, t.ratingChange(change, all.find(({ seat }) => isYou(match, seat))?.rating)),
  );
  return line;
}

/** @param {Match} match @param {HTMLElement} news @param {Promise<Schemas["SeatRating"][]>} ratings */
function plaque(match, news, ratings) {
  const won = match.you?.outcome === "won";
  const last = match.results.at(-1);
  const whichGame =
    last && (last.game > 1 || match.end_reason !== "won") ? `${t.gameNumber(last.game)}: ` : "";
  return h(
    "div.plaque.ending.result",
    { "data-festive": won },
    scrolling(
      t.result,
      won && h("span.trophy", {}, icon("cup")),
      h("h2", { tabindex: -1 }, headline(match)),
      h("p.why", {}, whyItEnded(match)),
      last && tally(match, match.wins),
      h("p.muted", {}, [whyNotByScore(match), ownOutcome(match)].filter(Boolean).join(" ")),
      endNote(match),
      ratingChange(match, ratings),
      seriesLine(match),
      last && luckLine(match, last, whichGame),
      gameList(match, match.results.toReversed()),
    ),
    news,
  );
}

/** @param {Match} match */
const downloadButton = (match) =>
  iconButton("download", t.download, async () =>
    saveFile(`septica-${match.id.slice(0, 8)}.json`, JSON.stringify(await api.record(match.id))),
  );

/** The page for a match that ended before its first deal, and the function that keeps it up to date.
 * @param {Match} match @param {AbortSignal} signal */
export function undealtEnd(match, signal) {
  const rematch = createRematch(match, signal);
  const why = [whyItEnded(match), match.status === "abandoned" && t.neverStarted].filter(Boolean);
  const element = page(
    headline(match),
    labelLine(match),
    h(
      "div.panel.stack",
      {},
      ...why.map((sentence) => h("p", {}, sentence)),
      endNote(match),
      rematch.news,
      standingsLink(match) ?? rematch.actions,
      link(t.home, "#/"),
    ),
  );
  return { element, update: rematch.update };
}

/** Gives the function that keeps it up to date.
 * @param {import("../../table/table.js").Table} table @param {Match} match
 * @param {Promise<Schemas["SeatRating"][]>} ratings @param {AbortSignal} signal */
export function showEnd(table, match, ratings, signal) {
  const rematch = createRematch(match, signal);
  const played = match.results.length > 0;
  fill(table.overlay, plaque(match, rematch.news, ratings));
  if (match.you?.outcome === "won" && lastSeen(match) < match.seq) celebrate(table.element);
  fill(
    table.actions,
    standingsLink(match) ?? rematch.actions,
    h(
      "div.pair",
      {},
      played && link(t.review, reviewLink(match)),
      link(t.home, "#/"),
      played && downloadButton(match),
    ),
  );
  table.tools.prepend(companyButton(match) || "");
  table.overlay.querySelector("h2")?.focus();
  return rematch.update;
}
