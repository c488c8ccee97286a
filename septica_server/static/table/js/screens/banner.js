// The banner that calls the person, on any screen, to an invitation or to a match whose clock is running.

import { onActivity } from "../api/activity.js";
import { matchLink } from "../navigation.js";
import { isYou, nameOf, ownSeat, peopleAt, playerName } from "../table/people.js";
import { sound } from "../table/sound.js";
import { t } from "../text/language.js";
import { iconButton, toast } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { timeLeft } from "../ui/time-left.js";
import { flagTurnElsewhere } from "../ui/title.js";
import { deadlineOf } from "./lists.js";

// With a longer clock than this, nobody expects the person to be at the table.
const LONGEST_LIVE_CLOCK = 300;

/** `key` names the news, which is announced and dismissed once. Only an urgent call interrupts a match in play.
 * @typedef {{match: Match, key: string, words: string, urgent: boolean}} Call */

/** @type {Set<string>} */
const dismissed = new Set();
/** @type {Set<string>} */
const announced = new Set();

/** The one wording of an invitation, for the banner and the home screen. @param {Match} match */
export function invitationWords(match) {
  if (match.tournament) return t.roundIsReady(match.tournament.round, match.tournament.name);
  const sender = (match.host === null ? peopleAt(match)[0] : match.seats[match.host])?.player;
  if (match.check_in_seconds !== null || !sender) return t.matchAwaitsYou;
  return (match.rematch_of ? t.wantsRematch : t.invitesYou)(playerName(sender));
}

/** @param {Match} match @returns {Call} */
const toInvitation = (match) => ({
  match,
  key: `${match.id} invited`,
  words: invitationWords(match),
  urgent: match.check_in_seconds !== null,
});

/** @param {Match} match @returns {Call[]} */
function toMatch(match) {
  const others = peopleAt(match).filter(({ seat }) => !isYou(match, seat));
  const away = ownSeat(match)?.away;
  if (match.status !== "playing" || match.played_out || (away && away !== "timeout")) return [];
  const urgent = (match.turn_seconds ?? Infinity) <= LONGEST_LIVE_CLOCK;
  const call = (/** @type {string} */ key, /** @type {string} */ words) => [
    { match, key: `${match.id} ${key}`, words, urgent },
  ];
  const names = others.map(({ seat }) => nameOf(match, seat)).join(", ");
  if (away) return names ? call("away", t.computerHasYourSeat(names)) : [];
  if (deadlineOf(match))
    return call(`turn ${match.turn?.number}`, names ? t.yourTurnWith(names) : t.yourTurn);
  return urgent && names ? call("playing", t.matchIsOn(names)) : [];
}

/** A match's result offers its rematch by itself. @param {Match} match */
const isOnScreen = ({ id, code, status, rematch_of }) =>
  [`join/${code}`, `match/${id}`, status === "waiting" && `match/${rematch_of}`].includes(
    location.hash.slice(2),
  );

/** Most pressing first. @param {Activity} activity */
function callsIn({ invitations, matches }) {
  const due = (/** @type {Call} */ { match }) => Date.parse(deadlineOf(match) ?? "9999");
  return [...matches.flatMap(toMatch), ...invitations.map(toInvitation)]
    .filter(({ match }) => !isOnScreen(match))
    .sort((one, other) => Number(other.urgent) - Number(one.urgent) || due(one) - due(other));
}

/** A waiting table drops out of the activity when its host removes the person.
 * @param {Activity} now @param {Activity} before */
function hasLostSeat(now, before) {
  const kept = new Set([...now.invitations, ...now.matches, ...now.ended].map(({ id }) => id));
  return before.matches.some(
    ({ id, status, starts_at }) => status === "waiting" && !starts_at && !kept.has(id),
  );
}

/** @param {HTMLElement} screen @param {AbortSignal} signal */
export function showBanner(screen, signal) {
  const banner = /** @type {HTMLElement} */ (document.getElementById("banner"));
  /** @type {Call[]} */
  let calls = [];

  function render() {
    const isBusy = Boolean(screen.querySelector(".table:not(:has(.result))"));
    const call = calls.find(({ key, urgent }) => !dismissed.has(key) && (urgent || !isBusy));
    if (call?.urgent && !announced.has(call.key)) {
      announced.add(call.key);
      sound("turn");
    }
    // The home screen has a row for each of them.
    const shown = screen.matches(".home") ? undefined : call;
    if (shown && banner.dataset.key === shown.key) return;
    banner.dataset.key = shown?.key ?? "";
    fill(banner, ...(shown ? parts(shown) : []));
  }

  /** @param {Call} call */
  function parts({ match, key, words }) {
    const deadline = deadlineOf(match);
    const dismiss = () => {
      dismissed.add(key);
      render();
    };
    return [
      h("a", { href: matchLink(match) }, h("span", {}, words), deadline && timeLeft(deadline)),
      iconButton("close", t.dismiss, dismiss),
    ];
  }

  signal.addEventListener("abort", () => {
    calls = [];
    render();
  });
  onActivity((activity, before) => {
    calls = callsIn(activity);
    flagTurnElsewhere(activity.matches.some(({ you }) => you?.legal_moves.length));
    if (before && hasLostSeat(activity, before)) toast(`${t.unseated}. ${t.unseatedExplained}`);
    render();
  }, signal);
}
