// The organiser's tools.

import { bots } from "../../api/calls.js";
import { addComputers, command } from "../../api/tournaments.js";
import { t } from "../../text/language.js";
import { button, closeSheets, confirmFirst, sheet } from "../../ui/controls.js";
import { h, write } from "../../ui/dom.js";
import { levelChoice } from "../setup/computer.js";
import { entryCount } from "./facts.js";
import { entryName } from "./names.js";
import { inviteSheet } from "./sharing.js";

/** It stays open, so that each tap adds one more. @param {Tournament} tournament */
async function computersSheet({ id, team_size, entries }) {
  const { levels, styles } = await bots();
  const level = levelChoice(levels);
  const added = h("p.centred", { role: "status" });
  // Each style has its own names, so the styles take turns.
  let turn = entries * team_size;

  async function add() {
    const members = Array.from({ length: team_size }, () => ({
      level: level.value,
      style: styles[turn++ % styles.length].id,
    }));
    write(added, t.tournament.added(entryName(await addComputers(id, members))));
  }

  const label = team_size === 2 ? t.tournament.addComputerPair : t.tournament.addComputer;
  sheet(t.tournament.addComputers, level.element, button(label, add, "primary"), added);
}

/** @param {Tournament} tournament */
function startButton(tournament) {
  const { id, round, round_in_play, entries, team_size, format } = tournament;
  const words = t.tournament;
  const start = () => command(id, "start").then(closeSheets);
  if (round_in_play) return null;
  if (round) return button(words.startRound(round + 1), start, "primary");
  if (entries < 2) return h("p.muted", {}, words.needsTwo);
  const consequences = [
    words.enteredSoFar(entryCount(tournament)),
    format === "swiss" ? words.lateEntries : words.noLateEntries,
    team_size === 2 && words.computerPartner,
  ];
  const ask = () => confirmFirst(words.start, consequences.filter(Boolean).join(" "), start, "primary");
  return button(words.start, ask, "primary");
}

/** @param {Tournament} tournament */
export function organiserTools(tournament) {
  const { code, name, accepts_entries, entries } = tournament;
  const words = t.tournament;
  const filling = accepts_entries &&
    code && [
      button(words.invitePlayers, () => inviteSheet(code, name), entries < 2 ? "primary" : "plain"),
      button(words.addComputers, () => computersSheet(tournament)),
    ];
  const tools = [filling && h("div.pair", {}, ...filling), startButton(tournament)];
  return tools.some(Boolean) ? [h("h2.eyebrow", {}, words.youOrganise), ...tools] : [];
}

/** @param {Tournament} tournament */
export function cancelButton({ id }) {
  const { cancel, cancelExplained } = t.tournament;
  const ask = () => confirmFirst(cancel, cancelExplained, () => command(id, "cancel").then(closeSheets));
  return button(cancel, ask, "danger");
}
