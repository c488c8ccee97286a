// A match from its waiting room to its result, kept up to date.

import { leaveOut } from "../../api/activity.js";
import * as api from "../../api/calls.js";
import { follow } from "../../api/follow.js";
import { me } from "../../api/guest.js";
import { followPresence } from "../../api/presence.js";
import { loadBlocks } from "../../api/safety.js";
import { matchLink, redirect, refresh, showAddress } from "../../navigation.js";
import { isFree } from "../../table/people.js";
import { seatingPlan } from "../../table/plan.js";
import { t } from "../../text/language.js";
import { watchLink } from "../../ui/connection.js";
import { closeSheets, link, page } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { nameScreen } from "../../ui/title.js";
import { noteResultSeen } from "../pending.js";
import { offerPlayerSheets } from "../safety/actions.js";
import { checkInOnArrival } from "../tournaments/at-table.js";
import { checkInRoom, isCheckingIn, isPlayerAtCheckIn } from "./check-in.js";
import { playingTable } from "./play.js";
import { undealtEnd } from "./result.js";
import { waitingRoom } from "./waiting.js";

/** @param {string} title @param {string} why */
const notice = (title, why) =>
  page(title, h("div.panel.stack", {}, h("p", {}, why), link(t.home, "#/", "primary")));

/** For someone who can only watch a table fill. @param {Match} match */
const onlooker = (match) =>
  page(
    t.waitingRoom,
    seatingPlan(match, {}),
    h("p.centred", {}, `${t.joinRefusals[match.join_refusal ?? ""] ?? ""} ${t.watchingSoon}`),
  );

/** @param {Match} match */
async function hasSeatToOffer({ status, you, code, seats, join_refusal }) {
  if (status !== "waiting" || you || !code || join_refusal) return false;
  const guest = await me();
  return seats.some((seat) => isFree(seat) || (guest && seat.invited?.id === guest.id));
}

/** @param {Match} match @returns {match is Dealt} */
const isDealt = (match) => match.game !== null;

/** A match that has hardly begun is shown from its start; any other, as it stands. @param {string} id */
async function opening(id) {
  const match = await checkInOnArrival(await api.match(id));
  const fresh = match.status === "playing" && match.game?.number === 1 && !match.game.tricks.length;
  return fresh || (match.status === "waiting" && match.you) ? api.events(id, 0) : { events: [], match };
}

/** @type {ScreenMaker} */
export async function matchScreen(id, signal) {
  const [first] = await Promise.all([opening(id), loadBlocks()]);
  const invitation = !isCheckingIn(first.match) && (await hasSeatToOffer(first.match));
  const mustCheckIn = await isPlayerAtCheckIn(first.match);
  const view = h("div");
  if (signal.aborted) {
    // They backed out of a quick match before its waiting room could be shown.
    const quick = first.match.starts_at && !isCheckingIn(first.match);
    if (quick && first.match.you && !location.hash.includes(id)) await api.leave(id);
    return view;
  }
  if (invitation) {
    redirect(`#/join/${first.match.code}`);
    return view;
  }
  let latest = first.match;
  /** @type {Set<string>} */
  let offline = new Set();
  /** @type {ReturnType<typeof waitingRoom> | null} */
  let room = null;
  /** @type {ReturnType<typeof checkInRoom> | null} */
  let checkIn = null;
  /** @type {ReturnType<typeof playingTable> | null} */
  let playing = null;
  /** @type {ReturnType<typeof undealtEnd> | null} */
  let undealt = null;
  const following = new AbortController();
  signal.addEventListener("abort", () => following.abort());

  /** @param {HTMLElement} element */
  function show(element) {
    closeSheets();
    fill(view, element);
    nameScreen(element.querySelector("h1")?.textContent ?? "");
  }

  /** A private table vanishes for someone who loses their seat; a public one only says so. */
  function onUnseated() {
    following.abort();
    if (room?.close()) show(notice(t.unseated, t.unseatedExplained));
  }

  /** @param {Update} update */
  function onUpdate(update) {
    const { match } = update;
    latest = match;
    noteResultSeen(match);
    if (isCheckingIn(match)) {
      checkIn ??= checkInRoom(match, mustCheckIn, expect, signal);
      if (!view.contains(checkIn.element)) show(checkIn.element);
      return checkIn.push(update);
    }
    if (match.status === "waiting") {
      if (!match.you) return room ? onUnseated() : show(onlooker(match));
      room ??= waitingRoom(match, expect, signal);
      if (!view.contains(room.element)) show(room.element);
      return room.push(update);
    }
    room?.close();
    room = null;
    // Later updates leave the address alone, or they could undo a step to another screen.
    if (!playing && !undealt) showAddress(matchLink(match));
    if (!isDealt(match)) {
      undealt ??= undealtEnd(match, signal);
      if (!view.contains(undealt.element)) show(undealt.element);
      return undealt.update(match);
    }
    if (!playing) {
      playing = playingTable(match, expect, signal);
      playing.showOffline(offline);
      show(playing.element);
    }
    playing.push(update);
  }

  /** @param {Set<string>} ids */
  function onPresence(ids) {
    offline = ids;
    (playing ?? room)?.showOffline(ids);
  }

  const onGone = (/** @type {number} */ status) => (room && status === 404 ? onUnseated() : refresh());
  const expect = follow(
    first.match,
    { onUpdate, onLink: watchLink(following.signal), onGone },
    following.signal,
  );
  const onLooks = (/** @type {Seat[]} */ seats) => onUpdate({ events: [], match: { ...latest, seats } });
  followPresence(() => latest, onPresence, following.signal, onLooks);
  leaveOut(id, signal);
  offerPlayerSheets(view, () => latest);
  onUpdate(first);
  return view;
}
