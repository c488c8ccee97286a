// What lies on the felt: the trick, the stock, and the reminder of what cuts.

import { cardBack, cardChip, cardView } from "../cards/face.js";
import { t } from "../text/language.js";
import { h, spoken } from "../ui/dom.js";
import { about, nameOf, seated } from "./people.js";

/** Who laid which of a trick's cards, from the opener on. @param {Match} match @param {Trick} trick */
export const cardsBySeat = ({ players }, { opener, cards }) =>
  cards.slice(0, players).map((_, step) => ({
    seat: (opener + step) % players,
    cards: cards.filter((_card, index) => index % players === step),
  }));

/** Each seat's cards lie in front of it. @param {Dealt} match */
export function piles(match) {
  const { holder, points } = match.game.trick;
  return cardsBySeat(match, match.game.trick).map(({ seat, cards }) => {
    const holds = seat === holder;
    const badge = h(
      "span.holds",
      {},
      spoken(about(match, seat, t.holds)),
      h("span", { "aria-hidden": "true" }, "★"),
    );
    if (points) badge.append(` ${t.points(points)}`);
    const attributes = {
      ...seated(match, seat),
      role: "group",
      "aria-label": nameOf(match, seat),
      "data-holds": holds,
    };
    return h("div.pile", attributes, ...cards.map(cardView), holds && badge);
  });
}

/** @param {Game} game */
export function stock({ stock: count }) {
  const backs = Array.from({ length: Math.min(3, count) }, cardBack);
  return h(
    "div.stock",
    {},
    h("span.deck", {}, ...backs),
    h("span.label", {}, `${t.stock} `, h("b", {}, String(count))),
  );
}

/** @param {Dealt} match */
export function reminders({ game: { trick, cutting_ranks, removed } }) {
  /** @param {string} label @param {HTMLElement[]} chips */
  const row = (label, chips) => chips.length > 0 && h("div", {}, h("dt", {}, label), h("dd", {}, ...chips));
  const cutters = cutting_ranks.map((rank) => h("span.chip.cutter", {}, rank));
  return [
    row(t.lead, trick.cards.slice(0, 1).map(cardChip)),
    row(t.cuts, cutters),
    row(t.removed, removed.map(cardChip)),
  ];
}
