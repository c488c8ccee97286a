// The end of a match, told game by game.

import * as api from "../../api/calls.js";
import { playerLink, reviewLink } from "../../navigation.js";
import { scoreLine } from "../../table/narration.js";
import { aboutSide, ownSeat } from "../../table/people.js";
import { t } from "../../text/language.js";
import { iconButton, link } from "../../ui/controls.js";
import { fill, h, saveFile } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { companyButton } from "./company.js";
import { createRematch } from "./rematch.js";

/** @param {Match} match @param {Result} result */
function gameLine(match, { game, winner, points, all_points, stake }) {
  const score = points.toSorted((one, other) => other - one).join("–");
  const how = all_points ? t.withAllPoints : h("span.whole", {}, t.byScore(score));
  const story = winner === null ? [t.tiedAt(score)] : [`${aboutSide(match, winner, t.won)} `, how];
  return h(
    "li",
    { "data-side": winner },
    h(
      "a",
      { href: reviewLink(match, game) },
      h("b", { role: "img", "aria-label": `${t.gameNumber(game)}:` }, String(game)),
      h("span", {}, ...story, stake > 1 && ` ${t.worth(stake)}`),
      icon("next"),
    ),
  );
}

/** Said only where the headline would mislead. @param {Match} match */
function ownOutcome(match) {
  const seat = ownSeat(match);
  if (!seat || seat.away === "resigned") return "";
  if (match.you?.outcome === "lost") return seat.away ? t.lostByAbsence : "";
  return match.status === "finished" && !match.you?.outcome ? t.doesNotCount : "";
}

/** @param {Match} match */
function ratingChange(match) {
  const [change, player] = [match.you?.rating_change, ownSeat(match)?.player];
  return (
    typeof change === "number" &&
    player &&
    h("a.change", { href: playerLink(player) }, t.ratingChange(change))
  );
}

/** @param {Match} match @param {HTMLElement} news */
function plaque(match, news) {
  const won = match.you?.outcome === "won";
  // Someone whose stand-in won has not won.
  const told = ownSeat(match)?.away && !won ? { ...match, you: null } : match;
  const headline = match.winner === null ? t.abandoned : aboutSide(told, match.winner, t.winsMatch);
  const games = match.results.map((result) => gameLine(match, result));
  return h(
    "div.plaque.result",
    { "data-festive": won },
    h("h2", { tabindex: -1 }, won && icon("cup"), headline),
    games.length > 0 && h("p.tally", {}, scoreLine(match, match.wins)),
    h("p.muted", {}, ownOutcome(match)),
    ratingChange(match),
    games.length > 0 && h("ol.games", { "aria-label": t.gameByGame }, ...games),
    news,
  );
}

/** @param {Match} match */
const downloadButton = (match) =>
  iconButton("download", t.download, async () =>
    saveFile(`septica-${match.id.slice(0, 8)}.json`, JSON.stringify(await api.record(match.id))),
  );

/** Gives the function that keeps it up to date.
 * @param {import("../../table/table.js").Table} table @param {Match} match @param {AbortSignal} signal */
export function showEnd(table, match, signal) {
  const rematch = createRematch(match, signal);
  const played = match.results.length > 0;
  fill(table.overlay, plaque(match, rematch.news));
  fill(
    table.actions,
    rematch.actions,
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
