// The bracket, the standings and the tables. A phone shows one of them at a time, and a wide screen all.

import { t } from "../../text/language.js";
import { button, report } from "../../ui/controls.js";
import { fill, h, write } from "../../ui/dom.js";
import { choice } from "../../ui/fields.js";
import { bracketColumns, bracketFrame } from "./bracket.js";
import { entryCount, roundName } from "./facts.js";
import { pairingList } from "./pairings.js";
import { slot } from "./slot.js";
import { entryList, standingsTable } from "./standings.js";

/** @import { Lists, Wanted } from "./reading.js" */

export const ROWS_AT_A_TIME = 50;

/** @param {string} name @param {Child[]} content */
const board = (name, ...content) => h("section.board", { "data-board": name }, ...content);

/** @param {Wanted} wanted @param {() => Promise<void>} reload Shows what is wanted now. */
export function createBoards(wanted, reload) {
  const words = t.tournament;
  const tabs = slot("div.tabs");
  const [bracket, standings, pairings] = [
    slot("div.bracket", bracketFrame()),
    slot("div.sheaf"),
    slot("div.sheaf"),
  ];
  const [standingsName, count] = [h("h2"), h("span.muted")];
  const rounds = /** @type {HTMLSelectElement} */ (
    h("select", { "aria-label": words.shownRound, onchange: pickRound })
  );
  const boards = {
    bracket: board("bracket", h("h2.spoken", {}, words.bracket), bracket.element),
    standings: board("standings", h("header.apart", {}, standingsName, count), standings.element),
    pairings: board("pairings", h("header.apart", {}, h("h2", {}, words.tables), rounds), pairings.element),
  };
  const element = h("div.boards", {}, tabs.element, ...Object.values(boards));
  let scrolledToRound = 0;

  function pickRound() {
    wanted.round = rounds.selectedIndex === rounds.length - 1 ? 0 : rounds.selectedIndex + 1;
    reload().catch(report);
  }

  /** @param {"mostEntries" | "mostPairings"} limit */
  const moreButton = (limit) =>
    button(t.more, () => {
      wanted[limit] += ROWS_AT_A_TIME;
      return reload();
    });

  /** @param {Lists} lists */
  function tabBar({ round, bracket }) {
    /** @type {[string, string][]} */
    const names = [
      ["standings", words.standings],
      ["pairings", words.tables],
    ];
    if (bracket.length) names.unshift(["bracket", words.bracket]);
    const open = (/** @type {string} */ name) => element.setAttribute("data-open", name);
    open(names[0][0]);
    return [round > 0 && choice(words.show, names, names[0][0], open).element];
  }

  /** @param {Lists} lists */
  function showRounds({ tournament, round }) {
    if (rounds.length !== tournament.round) {
      const names = Array.from({ length: tournament.round }, (_, index) => roundName(tournament, index + 1));
      fill(rounds, ...names.map((name) => h("option", {}, name)));
    }
    rounds.selectedIndex = round - 1;
  }

  /** On a narrow screen, each new round is brought into view once. @param {number} round */
  function scrollBracket(round) {
    const latest = bracket.element.querySelector("[data-latest]");
    if (round === scrolledToRound || !(latest instanceof HTMLElement)) return;
    scrolledToRound = round;
    requestAnimationFrame(() => bracket.element.scrollTo({ left: latest.offsetLeft }));
  }

  /** @param {Lists} lists */
  function show(lists) {
    const { tournament, round, entries, namesakes } = lists;
    const shared = [tournament.status, tournament.round, tournament.you?.entry?.id, namesakes];
    boards.bracket.hidden = !lists.bracket.length;
    boards.pairings.hidden = !round;
    tabs.show([round > 0, lists.bracket.length > 0], () => tabBar(lists));
    write(standingsName, round ? words.standings : words.entered);
    write(count, entryCount(tournament));
    showRounds(lists);
    bracket.show([shared, lists.bracket], () => (lists.bracket.length ? bracketColumns(lists) : []));
    scrollBracket(tournament.round);
    standings.show([shared, entries, lists.standings, lists.standing], () => [
      ...(round ? standingsTable(lists) : [entryList(lists)]),
      (entries.more || lists.standings.more) && moreButton("mostEntries"),
    ]);
    pairings.show([shared, lists.pairings], () => [
      pairingList(lists),
      lists.pairings.more && moreButton("mostPairings"),
    ]);
  }

  return { element, show };
}
