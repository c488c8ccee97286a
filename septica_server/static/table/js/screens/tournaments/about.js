// A tournament's settings in words, and the menu that shows them.

import { standingsFile } from "../../api/tournaments.js";
import { houseRulesPanel } from "../../table/house-rules.js";
import { playerName } from "../../table/people.js";
import { t } from "../../text/language.js";
import { button, sheet } from "../../ui/controls.js";
import { h, saveFile } from "../../ui/dom.js";
import { pairNameForm, withdrawButton } from "./entering.js";
import { dayAndTime, formatName, isOver, matchLength } from "./facts.js";
import { cancelButton } from "./organising.js";
import { inviteSheet, watchSheet } from "./sharing.js";

/** @param {Tournament} tournament */
export function settingsList(tournament) {
  const { organiser, rounds, starts_at, round_seconds, break_seconds } = tournament;
  const words = t.tournament;
  const facts = [
    [words.organiser, organiser.player ? playerName(organiser.player) : organiser.app],
    [words.format, `${formatName(tournament)} · ${words.sizes[2 * tournament.team_size]}`],
    [words.rounds, rounds && String(rounds)],
    [words.startTime, starts_at && dayAndTime(starts_at)],
    [t.length, matchLength(tournament)],
    [t.turnTime, t.clock(tournament.turn_seconds)],
    [words.checkIn, t.clock(tournament.check_in_seconds)],
    [words.roundTime, round_seconds && t.clock(round_seconds)],
    [words.breakTime, break_seconds && t.clock(break_seconds)],
  ];
  const lines = facts.map(([term, value]) =>
    value ? h("div", {}, h("dt.muted", {}, term || ""), h("dd", {}, h("bdi", {}, value))) : null,
  );
  return h("dl.settings", {}, ...lines);
}

/** @param {Tournament} tournament */
export const rulesPanel = ({ team_size, rules }) => houseRulesPanel({ players: 2 * team_size, rules });

/** @param {Tournament} tournament */
export async function tournamentMenu(tournament) {
  const { id, code, name, you, round } = tournament;
  const words = t.tournament;
  const download = async () => saveFile(`${name}.csv`, await standingsFile(id));
  const goesOn = !isOver(tournament);
  sheet(
    words.about,
    settingsList(tournament),
    await rulesPanel(tournament),
    pairNameForm(tournament),
    h(
      "div.pair",
      {},
      tournament.accepts_entries && code && button(words.invitePlayers, () => inviteSheet(code, name)),
      button(words.showToOthers, () => watchSheet(tournament)),
      round > 0 && button(words.download, download),
    ),
    h(
      "div.pair",
      {},
      goesOn && you?.entry && !you.entry.withdrawn && withdrawButton(tournament),
      goesOn && you?.organiser && cancelButton(tournament),
    ),
  );
}
