// Entering a tournament, and leaving it.

import { me } from "../../api/guest.js";
import { command, enter } from "../../api/tournaments.js";
import { go, redirect, refresh, tournamentLink } from "../../navigation.js";
import { t } from "../../text/language.js";
import { button, closeSheets, confirmFirst, guarded, sheet } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { textField } from "../../ui/fields.js";
import { nameField } from "../player/looks.js";
import { isOver } from "./facts.js";

/** Nothing, if a person can enter. @param {Tournament} tournament */
export function whyClosed(tournament) {
  if (isOver(tournament)) return t.tournament.isOver;
  if (!tournament.accepts_entries) return t.tournament.entriesClosed;
  return tournament.kind === "bot" ? t.tournament.onlyBots : "";
}

/** @param {Tournament} tournament @param {string} partnerCode Joins the pair that has it. */
export async function entryForm(tournament, partnerCode = "") {
  const words = t.tournament;
  const name = nameField(await me());
  const startsPair = tournament.team_size === 2 && !partnerCode;
  const pairName = textField(words.pairName, { maxlength: 40 });
  const onsubmit = guarded(async () => {
    await name.save();
    const chosen = pairName.input.value.trim();
    await enter({ code: tournament.code ?? "", name: chosen, partner_code: partnerCode });
    // The page is built again, because this browser may have had no player until now.
    if (location.hash === tournamentLink(tournament)) refresh();
    else redirect(tournamentLink(tournament));
  });
  return h(
    "form.stack",
    { onsubmit },
    name.element,
    startsPair && pairName.element,
    startsPair && h("p.muted", {}, words.partnerFollows),
    h("button.button.primary", {}, partnerCode ? words.joinPair : words.enter),
  );
}

/** @param {Tournament} tournament */
export function enterButton(tournament) {
  const ask = async () => sheet(t.tournament.enter, await entryForm(tournament));
  return tournament.you?.organiser
    ? button(t.tournament.playToo, ask)
    : button(t.tournament.enter, ask, "primary");
}

/** A pair can be named until the start. @param {Tournament} tournament */
export function pairNameForm({ code, status, team_size, you }) {
  if (status !== "open" || team_size !== 2 || !you?.entry || !code) return null;
  const { element, input } = textField(t.tournament.pairName, { maxlength: 40, placeholder: you.entry.name });
  const onsubmit = guarded(() => enter({ code, name: input.value.trim() }).then(closeSheets));
  return h("form.inline", { onsubmit }, element, h("button.button.plain", {}, t.save));
}

/** @param {Tournament} tournament */
export function withdrawButton({ id, round, format, you }) {
  const words = t.tournament;
  const afterStart = format === "swiss" ? words.withdrawFromSwiss : words.withdrawForGood;

  async function withdraw() {
    const now = await command(id, "withdraw");
    closeSheets();
    if (!now.you?.entry && !you?.organiser) go("#/tournaments");
  }

  const ask = () => confirmFirst(words.withdraw, round ? afterStart : words.withdrawBeforeStart, withdraw);
  return button(words.withdraw, ask, "danger");
}
