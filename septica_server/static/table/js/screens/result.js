// The end of a match.

import * as api from "../api/calls.js";
import { go, matchLink } from "../navigation.js";
import { scoreLine } from "../table/narration.js";
import { aboutSide, ownSeat } from "../table/people.js";
import { t } from "../text/language.js";
import { button, iconButton, link } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

const GAMES_LISTED = 6;

/** @param {Match} match */
export function resultPlaque(match) {
  const won = match.winner === ownSeat(match)?.side;
  const games = match.results.map(({ points, winner }) =>
    h("li", { "data-side": winner }, scoreLine(match, points)),
  );
  return h(
    "div.plaque.result",
    { "data-festive": won },
    won && icon("cup"),
    h(
      "h2",
      { tabindex: -1 },
      match.winner === null ? t.abandoned : aboutSide(match, match.winner, t.winsMatch),
    ),
    h("p.tally", {}, scoreLine(match, match.wins)),
    games.length <= GAMES_LISTED && h("ol.games", { "aria-label": t.pointsByGame }, ...games),
    match.rematch_id && h("p.eyebrow", {}, t.rematchOffered),
  );
}

/** @param {Match} match */
export function downloadButton(match) {
  return iconButton("download", t.download, async () => {
    const file = new Blob([JSON.stringify(await api.record(match.id))], { type: "application/json" });
    const href = URL.createObjectURL(file);
    h("a", { href, download: `septica-${match.id.slice(0, 8)}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  });
}

/** @param {Match} match */
async function playAgain(match) {
  const next = await api.rematch(match.id);
  // The computer keeps the seat of anyone who has not agreed yet.
  if (ownSeat(next)?.bot) await api.join(next.code);
  go(matchLink(next));
}

/** @param {Match} match */
export function resultActions(match) {
  const label = match.rematch_id ? t.acceptRematch : t.rematch;
  const played = match.results.length > 0;
  return [
    match.you && match.status === "finished" && button(label, () => playAgain(match), "primary"),
    !match.you && match.rematch_id && link(t.watchRematch, `#/match/${match.rematch_id}`, "primary"),
    h(
      "div.pair",
      {},
      played && link(t.review, `#/review/${match.id}`),
      link(t.home, "#/"),
      played && downloadButton(match),
    ),
  ];
}
