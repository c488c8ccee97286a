// The best players at each table size, and the guest's own place among them.

import { leaderboard } from "../../api/ratings.js";
import { playerLink } from "../../navigation.js";
import { playerWithFace } from "../../table/people.js";
import { t } from "../../text/language.js";
import { link, page, report } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { keptChoice } from "../../ui/fields.js";
import { pagedList } from "../../ui/paging.js";
import { playersChoice } from "../setup/fields.js";

/** @param {Place} place @param {boolean} own */
const rung = ({ rank, player, rating, matches }, own) =>
  h(
    "a.row",
    { href: playerLink(player), "aria-current": own && "true" },
    h("span.step", {}, String(rank)),
    h("span.words", {}, playerWithFace(player), h("span.muted", {}, t.matches(matches))),
    h("b.rating", {}, String(rating)),
  );

/** @param {number} players @param {string} kind */
async function ladder(players, kind) {
  const first = await leaderboard(`?players=${players}&kind=${kind}`);
  const { you } = first;
  const row = (/** @type {Place} */ one) => h("li", {}, rung(one, one.player.id === you?.player.id));
  const empty = [h("p", {}, t.emptyLadder), link(t.quickMatch, "#/", "primary")];
  const listed = first.results.some(({ player }) => player.id === you?.player.id);
  const own = you
    ? h("section.own", {}, h("h2", {}, t.yourPlace(you.rank)), !listed && rung(you, true))
    : first.matches_to_ladder > 0 && h("p.muted", {}, t.matchesToLadder(first.matches_to_ladder));
  return [kind === "person" && own, pagedList(first, leaderboard, row, empty).element];
}

/** @type {ScreenMaker} */
export async function ladderScreen() {
  const place = h("div.stack");
  const reload = () => load().catch(report);
  const players = playersChoice("ladder", reload);
  const kind = keptChoice("setup.ladder.kind", t.ladderOf, Object.entries(t.kinds), "person", reload);
  let latest = 0;

  async function load() {
    const mine = ++latest;
    const content = await ladder(players.value, kind.value);
    if (mine === latest) fill(place, ...content);
  }

  await load();
  return page(t.tiles.ladder[0], h("div.panel.stack", {}, players.element, kind.element), place);
}
