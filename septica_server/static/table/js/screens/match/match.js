// A match from its waiting room to its result, kept up to date.

import * as api from "../../api/calls.js";
import { follow } from "../../api/follow.js";
import { matchLink, redirect, refresh, showAddress } from "../../navigation.js";
import { t } from "../../text/language.js";
import { watchLink } from "../../ui/connection.js";
import { link, page } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { playingTable } from "./play.js";
import { waitingRoom } from "./waiting.js";

const calledOff = () =>
  page(t.abandoned, h("div.panel.stack", {}, h("p", {}, t.neverStarted), link(t.home, "#/", "primary")));

/** @param {Match} match @returns {match is Dealt} */
const isDealt = (match) => match.game !== null;

/** A match that has only just begun is shown from its deal; any other, as it stands. @param {string} id */
async function opening(id) {
  const match = await api.match(id);
  const fresh = match.status === "playing" && match.game?.number === 1 && !match.game.tricks.length;
  return fresh ? api.events(id, 0) : { events: [], match };
}

/** @type {ScreenMaker} */
export async function matchScreen(id, signal) {
  const first = await opening(id);
  const view = h("div");
  if (signal.aborted) return view;
  if (first.match.status === "waiting" && !first.match.you) {
    redirect(`#/join/${first.match.code}`);
    return view;
  }
  /** @type {ReturnType<typeof waitingRoom> | null} */
  let room = null;
  /** @type {ReturnType<typeof playingTable> | null} */
  let playing = null;

  /** @param {Update} update */
  function onUpdate({ events, match }) {
    if (match.status !== "waiting") {
      room?.close();
      showAddress(matchLink(match));
    }
    if (playing) playing.push({ events, match });
    else if (isDealt(match)) {
      playing = playingTable(match, expect, signal);
      fill(view, playing.element);
      playing.push({ events, match });
    } else if (match.status === "abandoned") fill(view, calledOff());
    else if (room) room.render(match);
    else {
      room = waitingRoom(match, expect, signal);
      fill(view, room.element);
    }
  }

  const onLink = watchLink(signal);
  const expect = follow(first.match, { onUpdate, onLink, onGone: refresh }, signal);
  onUpdate(first);
  return view;
}
