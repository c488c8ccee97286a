import { t } from "../text/language.js";
import { h, spoken } from "../ui/dom.js";
import { sidesInOrder } from "./narration.js";
import { sideName } from "./people.js";

const MOST_DOTS = 3;

/** @param {number} wins @param {number} target */
function gamesWon(wins, target) {
  if (target > MOST_DOTS) return [`${wins}/${target}`];
  return Array.from({ length: target }, (_, index) => h("i", { "data-won": index < wins }));
}

/** @param {Dealt} match */
export const scores = (match) =>
  sidesInOrder(match).map((side) =>
    h(
      "li.score",
      { "data-side": side },
      h("bdi.name", {}, sideName(match, side)),
      h("b.points", { "aria-hidden": "true" }, String(match.game.points[side])),
      h(
        "span.wins",
        { "aria-hidden": "true", title: t.gamesWon },
        ...gamesWon(match.wins[side], match.target),
      ),
      spoken(`${t.points(match.game.points[side])}. ${t.gamesWon}: ${match.wins[side]}/${match.target}.`),
    ),
  );
