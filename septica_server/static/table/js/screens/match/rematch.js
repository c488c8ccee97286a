// What has become of a match's rematch, and what the viewer can do about it.

import * as api from "../../api/calls.js";
import { Problem } from "../../api/http.js";
import { isBlocked } from "../../api/safety.js";
import { go, matchLink } from "../../navigation.js";
import { isFree, isYou, nameOf, ownSeat, peopleAt } from "../../table/people.js";
import { t } from "../../text/language.js";
import { every } from "../../time.js";
import { button, link } from "../../ui/controls.js";
import { fill, h, write } from "../../ui/dom.js";

const LOOK_AGAIN_MS = 3000;
const NO_SEAT = ["match_full", "match_not_waiting", "kicked"];

/** @param {Match} next @param {Player | null | undefined} player */
const isInvited = (next, player) => next.seats.some(({ invited }) => invited && invited.id === player?.id);

/** A blocked player cannot invite the viewer, but a seat is left free for them all the same.
 * @param {Match} match @param {Match} next */
const isUnwelcome = (match, next) =>
  !next.you && !isInvited(next, ownSeat(match)?.player) && next.seats.some(({ player }) => isBlocked(player));

/** What each of the other people has said to it. @param {Match} match @param {Match} next
 * @param {Set<string | undefined>} refusers */
function answers(match, next, refusers) {
  const others = peopleAt(match).filter(({ seat }) => !isYou(match, seat));
  return others.map(({ seat, player }) => {
    const name = nameOf(match, seat);
    if (next.seats.some((taken) => taken.player?.id === player?.id)) return t.wantsRematch(name);
    return refusers.has(player?.id) ? t.declined(name) : t.hasNotAnswered(name);
  });
}

/** Those who have declined it or left it. A free seat does not show that, because someone who takes no
 * invitations has a free seat too. @param {Match} next */
async function refusersOf(next) {
  if (next.status !== "waiting") return new Set();
  const { events } = await api.events(next.id, 0);
  const refusals = events.filter((event) => event.type === "declined" || event.type === "seat_left");
  return new Set(refusals.map(({ player }) => player?.id));
}

/** @param {Match} match @param {AbortSignal} signal */
export function createRematch(match, signal) {
  const news = h("p.rematch", { role: "status" });
  const actions = h("div.pair");
  /** @type {Match | null} */
  let next = null;
  /** The id of a rematch that the viewer has no part in, and so may not be able to see. */
  let without = "";
  /** The id of a rematch in which the viewer was refused a seat. */
  let refused = "";
  /** @type {Set<string | undefined>} */
  let refusers = new Set();

  async function playAgain() {
    try {
      go(matchLink(await api.rematch(match.id)));
    } catch (error) {
      // Someone outside a private rematch cannot see it, so only asking shows that it has started.
      if (!(error instanceof Problem && match.rematch_id && NO_SEAT.includes(error.code))) throw error;
      without = refused = match.rematch_id;
      render();
    }
  }

  /** @param {string} id */
  async function decline(id) {
    await api.decline(id);
    without = id;
    render();
  }

  /** @returns {Child[]} */
  function offers() {
    const ask =
      match.you &&
      match.status === "finished" &&
      button(match.rated ? t.friendlyRematch : t.rematch, playAgain, "primary");
    if (!match.rematch_id) return [ask];
    if (refused === match.rematch_id) return [];
    // Asking takes back a refusal, for as long as the rematch has a free seat.
    if (without === match.rematch_id) return [ask];
    if (!next) return [];
    const { id, status, you, game } = next;
    if (status === "abandoned" && !game?.tricks.length && !next.results.length) return [ask];
    if (status === "finished" || status === "abandoned") return [link(t.seeRematch, matchLink(next))];
    if (isInvited(next, ownSeat(match)?.player)) {
      return [button(t.acceptRematch, playAgain, "primary"), button(t.decline, () => decline(id))];
    }
    if (match.you && !you && next.seats.some(isFree) && next.join_refusal !== "kicked")
      return [refusers.has(ownSeat(match)?.player?.id) ? ask : button(t.acceptRematch, playAgain, "primary")];
    return [link(you ? t.goToRematch : t.watchRematch, matchLink(next), "primary")];
  }

  function words() {
    if (refused === match.rematch_id) return t.noSeatInRematch;
    if (without === match.rematch_id) return t.notInRematch;
    if (!next) return "";
    return (
      (next.status === "waiting" && answers(match, next, refusers).join(" ")) || t.rematchIs[next.status]
    );
  }

  function render() {
    write(news, words());
    const offered = h("div", {}, ...offers());
    // Rebuilding the same buttons would take the focus from them.
    if (offered.innerHTML !== actions.innerHTML) fill(actions, ...offered.children);
  }

  async function look() {
    const id = match.rematch_id;
    const settled = next?.id === id && next.ended_at !== null;
    if (!id || id === without || settled || document.hidden) return;
    try {
      const found = await api.match(id);
      if (found.id !== next?.id || found.seq !== next.seq) refusers = await refusersOf(found);
      next = found;
      if (isUnwelcome(match, found)) without = id;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (error.status === 404) without = id;
    }
    render();
  }

  /** @param {Match} latest */
  function update(latest) {
    match = latest;
    look();
  }

  every(LOOK_AGAIN_MS, look, signal);
  render();
  return { news, actions, update };
}
