// The top of a tournament's page: the round, and the time until the next thing happens.

import { t } from "../../text/language.js";
import { every, secondsUntil } from "../../time.js";
import { h, write } from "../../ui/dom.js";
import { dayAndTime, isOver, stageName } from "./facts.js";
import { slot } from "./slot.js";

const DAY = 86400;

/** Such as 4:05 or 1:04:05. @param {number} seconds */
const digits = (seconds) =>
  new Date(seconds * 1000)
    .toISOString()
    .slice(11, 19)
    .replace(/^00:0?|^0/, "");

/** @param {Tournament} tournament */
function whatIsAwaited(tournament) {
  const { round, round_in_play, round_ends_at, next_round_at, you } = tournament;
  const words = t.tournament;
  if (isOver(tournament)) return tournament.ended_at ? dayAndTime(tournament.ended_at) : "";
  if (round_in_play) return round_ends_at ? words.roundEnds : words.tablesPlay;
  if (next_round_at) return round ? words.nextRoundStarts : words.itStarts;
  if (you?.organiser) return round ? words.youStartRound : words.youStart;
  return round ? words.organiserStartsRound : words.organiserStarts;
}

/** One bar for each round. @param {Tournament} tournament */
function progress({ round, rounds, round_in_play }) {
  const state = (/** @type {number} */ each) => (each === round && round_in_play ? "playing" : "done");
  const bars = Array.from({ length: rounds ?? 0 }, (_, index) =>
    h("span", { "data-round": index < round && state(index + 1) }),
  );
  return round > 0 && h("div.progress", { "aria-hidden": "true" }, ...bars);
}

/** @param {AbortSignal} signal */
export function createStage(signal) {
  const [name, awaited, bars] = [h("h2"), h("p"), slot("div")];
  const clock = h("p.stage-clock", { role: "timer" });
  /** @type {string | null} */
  let deadline = null;

  function tick() {
    if (!deadline) return write(clock, "");
    const seconds = Math.ceil(secondsUntil(deadline));
    clock.toggleAttribute("data-far", seconds >= DAY);
    write(clock, seconds < DAY ? digits(seconds) : dayAndTime(deadline));
  }

  /** @param {Tournament} tournament */
  function show(tournament) {
    const { round, rounds, round_in_play } = tournament;
    write(name, stageName(tournament));
    write(awaited, whatIsAwaited(tournament));
    bars.show([round, rounds, round_in_play], () => [progress(tournament)]);
    deadline = round_in_play ? tournament.round_ends_at : tournament.next_round_at;
    tick();
  }

  every(250, tick, signal);
  const words = h("div", { role: "status" }, name, awaited);
  return { element: h("section.stage", {}, words, clock, bars.element), show };
}
