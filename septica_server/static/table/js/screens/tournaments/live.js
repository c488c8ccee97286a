// A tournament's one page, kept up to date: for its players, for a television, and inside another site.

import { followTournament, tournament as readTournament } from "../../api/tournaments.js";
import { isEmbedded } from "../../embedding.js";
import { entryLink, refresh, showAddress, tournamentLink } from "../../navigation.js";
import { t } from "../../text/language.js";
import { watchLink } from "../../ui/connection.js";
import { backLink, closeSheets, iconButton, link, page } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { tournamentMenu } from "./about.js";
import { createBoards, ROWS_AT_A_TIME } from "./boards.js";
import { formatName, isOver, matchLength } from "./facts.js";
import { organiserTools } from "./organising.js";
import { ownPart } from "./own.js";
import { readLists } from "./reading.js";
import { poster } from "./sharing.js";
import { slot } from "./slot.js";
import { createStage } from "./stage.js";
import { podium } from "./standings.js";
import { runUnattended } from "./television.js";

/** @import { Lists } from "./reading.js" */

/** Nobody can press "Show more" on a television. */
const ROWS_ON_TELEVISION = 100;

/** @param {Tournament} tournament @param {string} back @param {Child} menu */
function heading(tournament, back, menu) {
  const summary = [
    formatName(tournament),
    t.tournament.sizes[2 * tournament.team_size],
    matchLength(tournament),
  ];
  return h(
    "header.page-head",
    {},
    !isEmbedded && backLink(back),
    h("div", {}, h("h1", {}, h("bdi", {}, tournament.name)), h("p.muted", {}, summary.join(" · "))),
    menu,
  );
}

const noLongerIn = () =>
  page(
    t.tournament.title,
    h("div.panel.stack", {}, h("p", {}, t.tournament.noLongerIn), link(t.home, "#/", "primary")),
  );

/**
 * @param {Tournament} latest
 * @param {AbortSignal} signal
 * @param {{television?: boolean, code?: string | null}} options `code` is for a reader who is not told it.
 */
export async function livePage(latest, signal, { television = false, code = null } = {}) {
  const onlyShows = television || isEmbedded;
  const most = television ? ROWS_ON_TELEVISION : ROWS_AT_A_TIME;
  const wanted = { round: 0, mostEntries: most, mostPairings: most };
  const [stage, boards] = [createStage(signal), createBoards(wanted, reload)];
  const [winners, invitation] = [slot("section.podium"), slot("section.panel.stack.poster")];
  const [own, tools] = [slot("section.panel.stack.yours"), slot("section.panel.stack")];
  const menu = !onlyShows && iconButton("menu", t.menu, () => tournamentMenu(latest));
  const element = h(
    "div.page.tournament",
    { "data-television": television },
    heading(latest, television ? tournamentLink(latest) : "#/tournaments", menu),
    stage.element,
    winners.element,
    h("div.aside", {}, own.element, tools.element, invitation.element),
    boards.element,
  );
  const view = h("div", {}, element);
  let reads = 0;

  /** @param {Lists} lists */
  function show(lists) {
    const { tournament } = lists;
    const { status, round, round_in_play, entries, accepts_entries, you } = tournament;
    const codeToScan = television && accepts_entries && !round && (tournament.code ?? code);
    element.dataset.status = status;
    stage.show(tournament);
    boards.show(lists);
    winners.show(status === "finished" && [lists.standings], () =>
      status === "finished" ? podium(lists) : [],
    );
    invitation.show(codeToScan, () => (codeToScan ? poster(codeToScan) : []));
    if (onlyShows) return;
    own.element.toggleAttribute("data-ready", Boolean(you?.match_id));
    const { wins: _, ...ownPairing } = lists.pairing ?? {};
    own.show([status, round, accepts_entries, you, lists.standing?.rank, ownPairing], () => ownPart(lists));
    tools.show([status, round, round_in_play, entries, accepts_entries], () =>
      you?.organiser && !isOver(tournament) ? organiserTools(tournament) : [],
    );
  }

  async function reload() {
    const read = ++reads;
    const lists = await readLists(latest, wanted);
    if (read === reads) show(lists);
  }

  /** @param {Tournament} now */
  function onChange(now) {
    if (now.round !== latest.round) wanted.round = 0;
    latest = now;
    return reload();
  }

  /** A private tournament vanishes for someone who is removed before its start.
   * @param {import("../../api/http.js").Problem} why */
  function onGone(why) {
    if (why.status !== 404 || isEmbedded) return refresh();
    closeSheets();
    fill(view, noLongerIn());
  }

  await reload();
  followTournament(latest, { onChange, onLink: watchLink(signal), onGone }, signal);
  if (television) runUnattended(element, signal);
  return view;
}

/** @param {Tournament} tournament @param {AbortSignal} signal */
export function ownPage(tournament, signal) {
  const { visibility, accepts_entries, code } = tournament;
  // People pass on what their address bar shows, and a private tournament's own address opens for nobody new.
  const isInvitation = visibility === "private" && accepts_entries && code;
  if (!signal.aborted) showAddress(isInvitation ? entryLink(code) : tournamentLink(tournament));
  return livePage(tournament, signal);
}

/** @type {ScreenMaker} */
export const tournamentScreen = async (id, signal) => ownPage(await readTournament(id), signal);

/** @type {ScreenMaker} */
export const televisionScreen = async (id, signal) =>
  livePage(await readTournament(id), signal, { television: true });

/** @type {ScreenMaker} */
export async function embeddedTournamentScreen(id, signal) {
  const asked = new URLSearchParams(location.search);
  const code = asked.get("code")?.match(/^\w+$/)?.[0];
  return livePage(await readTournament(id), signal, { television: asked.get("tv") === "true", code });
}
