// Lists of tournaments: one's own, the public ones, and a player's.

import { onActivity } from "../../api/activity.js";
import { unlessProblem } from "../../api/http.js";
import { myTournaments, tournaments } from "../../api/tournaments.js";
import { readCode } from "../../codes.js";
import { entryLink, go, tournamentLink } from "../../navigation.js";
import { language, t } from "../../text/language.js";
import { every } from "../../time.js";
import { guarded, link, page, report } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { choice, textField } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { pagedList } from "../../ui/paging.js";
import { whyClosed } from "./entering.js";
import { dayAndTime, entryCount, formatName, isOver, stageName } from "./facts.js";
import { partnerCodeIn } from "./invitation.js";
import { slot } from "./slot.js";

const REFRESH_MS = 10000;
const OWN_AT_A_TIME = 5;

/** @param {Tournament} tournament @returns {[look: string, words: string]} */
function badge(tournament) {
  const { you, status } = tournament;
  if (you?.match_id) return ["yourTurn", t.yourTable];
  if (status === "open" && !you?.entry && !you?.organiser && !whyClosed(tournament)) {
    return ["join", t.standings.join];
  }
  return ["", status === "open" ? t.standings.waiting : stageName(tournament)];
}

/** @param {Tournament} tournament */
function when(tournament) {
  const { status, starts_at, ended_at } = tournament;
  if (status === "open") return starts_at && dayAndTime(starts_at);
  return (
    isOver(tournament) && ended_at && new Date(ended_at).toLocaleDateString(language, { dateStyle: "medium" })
  );
}

/** @param {Tournament} tournament */
function tournamentRow(tournament) {
  const [look, words] = badge(tournament);
  const details = [
    formatName(tournament),
    entryCount(tournament),
    tournament.kind === "bot" && t.kinds.bot,
    when(tournament),
  ];
  return h(
    "li",
    {},
    h(
      "a.row.listed",
      { href: tournamentLink(tournament), "data-key": tournament.id },
      h(
        "span.words",
        {},
        h("b", {}, h("bdi", {}, tournament.name)),
        h("span.muted", {}, details.filter(Boolean).join(" · ")),
      ),
      h("span.standing", { "data-standing": look }, words),
      icon("next"),
    ),
  );
}

function codeForm() {
  const { element, input } = textField(t.haveCode, {
    required: true,
    autocapitalize: "characters",
    autocomplete: "off",
  });
  const onsubmit = guarded(() => go(entryLink(readCode(input.value) || "-", partnerCodeIn(input.value))));
  return h("form.panel.inline", { onsubmit }, element, h("button.button.plain", {}, t.enter));
}

/** @param {string} title @param {Child[]} content */
const section = (title, ...content) => h("section.stack.tournaments", {}, h("h2", {}, title), ...content);

/** @type {ScreenMaker} */
export async function tournamentsScreen(_, signal) {
  const words = t.tournament;
  const status = choice(words.show, Object.entries(words.listed), "open", () =>
    all.restart(firstPublic).catch(report),
  );
  const firstPublic = () => tournaments(`?status=${status.value}`);
  const firstOwn = () => myTournaments(`?mine=true&limit=${OWN_AT_A_TIME}`);
  const [ownPage, publicPage] = await Promise.all([firstOwn(), firstPublic()]);
  const own = pagedList(ownPage, myTournaments, tournamentRow, []);
  const all = pagedList(publicPage, tournaments, tournamentRow, [h("p", {}, words.nonePublic)]);
  every(REFRESH_MS, () => Promise.all([own.reload(firstOwn), all.reload(firstPublic)]).catch(report), signal);
  return page(
    words.tile[0],
    link(words.make, "#/new-tournament", "primary"),
    ownPage.results.length > 0 && section(words.yours, own.element),
    section(words.public, h("div.tabs", {}, status.element), all.element),
    codeForm(),
  );
}

/** Nothing for a player who has entered no public tournament. @param {string} id */
export async function playerTournaments(id) {
  const first = await tournaments(`?player=${id}&limit=${OWN_AT_A_TIME}`);
  const { element } = pagedList(first, tournaments, tournamentRow, []);
  return first.results.length > 0 && section(t.tournament.tile[0], element);
}

/** The guest's unfinished tournaments, for the first screen. It is filled in later. @param {AbortSignal} signal */
export function unfinishedTournaments(signal) {
  const { element, show } = slot("section.running");

  async function read() {
    const pages = await Promise.all(
      ["playing", "open"].map((status) => myTournaments(`?mine=true&status=${status}`)),
    );
    const found = pages.flatMap(({ results }) => results);
    const rows = () => [h("h2", {}, t.tournament.yours), h("ul.rows", {}, ...found.map(tournamentRow))];
    show(found, () => (found.length ? rows() : []));
  }

  // The app already has a sign for a server that cannot be reached.
  const look = () => read().catch(unlessProblem);
  onActivity((now, before) => {
    if (!before || [...now.invitations, ...before.invitations].some(({ tournament }) => tournament)) look();
  }, signal);
  // Entries and other people's results are not part of the guest's activity.
  every(REFRESH_MS, () => element.hasChildNodes() && !document.hidden && look(), signal);
  return element;
}
