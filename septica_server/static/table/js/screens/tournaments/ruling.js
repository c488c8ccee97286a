// The organiser's decision on a pairing.

import { rule } from "../../api/tournaments.js";
import { t } from "../../text/language.js";
import { closeSheets, guarded, sheet } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { choice, textField } from "../../ui/fields.js";
import { entryName } from "./names.js";

const NOTE_LENGTH = 200;
const OPEN_AFTER_END_MS = 24 * 3600 * 1000;

/** @param {Pairing} pairing @param {Tournament} tournament */
export const mayRule = (pairing, { you, format, round, ended_at }) =>
  Boolean(you?.organiser) &&
  pairing.entries.length === 2 &&
  (format !== "knockout" || pairing.round === round) &&
  (!ended_at || Date.now() - Date.parse(ended_at) < OPEN_AFTER_END_MS);

/** @param {Pairing} pairing @param {Tournament} tournament */
export function rulingSheet(pairing, { id, you }) {
  const words = t.tournament;
  const others = pairing.entries.filter((entry) => entry.id !== you?.entry?.id);
  const isOwn = others.length < pairing.entries.length;
  /** @type {import("../../ui/fields.js").Option<string | null | undefined>[]} */
  const options = others.map((entry) => [entry.id, entryName(entry)]);
  if (!isOwn) options.push([null, words.nobodyWins]);
  // Nothing is chosen beforehand, so that a hasty tap cannot give a match to the wrong side.
  const winner = choice(words.winner, options, undefined);
  for (const radio of winner.element.querySelectorAll("input")) radio.required = true;
  const note = textField(words.reason, { required: true, maxlength: NOTE_LENGTH, value: pairing.note });
  const onsubmit = guarded(async () => {
    await rule(id, pairing.id, { winner: winner.value ?? null, note: note.input.value });
    closeSheets();
  });
  sheet(
    words.ruleOn(pairing.table),
    h("p.muted", {}, [words.rulingExplained, isOwn && words.ownRuling].filter(Boolean).join(" ")),
    h(
      "form.stack.ruling",
      { onsubmit },
      winner.element,
      note.element,
      h("button.button.primary", {}, words.saveRuling),
    ),
  );
}
