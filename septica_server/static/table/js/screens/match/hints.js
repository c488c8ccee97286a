// The expert's advice on a turn.

import * as api from "../../api/calls.js";
import { moveName } from "../../cards/cards.js";
import { t } from "../../text/language.js";
import { report } from "../../ui/controls.js";

/**
 * @param {import("../../table/table.js").Table} table
 * @param {Dealt} match
 * @param {number} turn
 * @param {() => boolean} wanted Whether that turn is still open.
 */
export async function showHint(table, match, turn, wanted) {
  table.remark(t.expertThinking);
  const answer = await api.hint(match.id, turn, wanted).catch((error) => (wanted() ? report(error) : null));
  if (!wanted()) return;
  table.remark(null);
  if (!answer) return;
  const [best] = answer.moves;
  const marks = answer.moves.map(({ move, win_chance }) => [
    move,
    { label: t.percent(win_chance), best: move === best.move },
  ]);
  table.render(match, { marks: Object.fromEntries(marks) });
  table.remark(`${t.advice(moveName(best.move), t.percent(best.win_chance))} ${best.reason}`);
}
