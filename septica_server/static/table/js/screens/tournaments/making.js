// Making a tournament. Every field starts with a good answer, so one tap is enough.

import { me } from "../../api/guest.js";
import { createTournament, enter } from "../../api/tournaments.js";
import { redirect, tournamentLink } from "../../navigation.js";
import { language, t } from "../../text/language.js";
import { guarded, page, report } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { choice, keptChoice, textField, toggle } from "../../ui/fields.js";
import { nameField } from "../player/looks.js";
import { tableFields } from "../setup/table.js";

/** @template T @typedef {import("../../ui/fields.js").Option<T>} Option */

const NAME_LENGTH = 80;
const [MINUTE, HOUR, DAY] = [60, 3600, 86400];

/** @param {string} key @param {string} legend @param {(number | null)[]} offered @param {number | null} usual
 * @param {{none?: string, about?: string}} words `none` names the choice of no time at all. */
function timeChoice(key, legend, offered, usual, { none = "", about } = {}) {
  /** @type {Option<number | null>[]} */
  const options = offered.map((seconds) => [
    seconds,
    seconds ? t.clock(seconds) : none,
    seconds ? about : "",
  ]);
  return keptChoice(`setup.tournament.${key}`, legend, options, usual);
}

function timeFields() {
  const words = t.tournament;
  return {
    turn_seconds: timeChoice("clock", t.turnTime, [15, 30, MINUTE, 5 * MINUTE, HOUR, DAY], MINUTE),
    check_in_seconds: timeChoice(
      "check-in",
      words.checkIn,
      [MINUTE, 3 * MINUTE, 10 * MINUTE, HOUR, DAY],
      3 * MINUTE,
      {
        about: words.checkInExplained,
      },
    ),
    round_seconds: timeChoice(
      "round",
      words.roundTime,
      [null, 15 * MINUTE, 30 * MINUTE, HOUR, DAY, 7 * DAY],
      null,
      {
        none: words.noLimit,
        about: words.roundTimeExplained,
      },
    ),
    break_seconds: timeChoice("break", words.breakTime, [30, 2 * MINUTE, 10 * MINUTE, DAY, null], 30, {
      none: words.untilISay,
    }),
  };
}

function formatFields() {
  const words = t.tournament;
  /** @type {Option<number>[]} */
  const counts = [3, 4, 5, 6, 7, 9].map((count) => [count, String(count)]);
  const rounds = keptChoice("setup.tournament.rounds", words.rounds, counts, 5);
  const showRounds = (/** @type {string} */ chosen) =>
    rounds.element.toggleAttribute("hidden", chosen !== "swiss");
  /** @type {Option<string>[]} */
  const formats = Object.entries(words.formats).map(([id, [name, about]]) => [id, name, about]);
  const format = keptChoice("setup.tournament.format", words.format, formats, "swiss", showRounds);
  showRounds(format.value);
  return {
    element: h("div.stack", {}, format.element, rounds.element),
    settings: () => ({ format: format.value, ...(format.value === "swiss" && { rounds: rounds.value }) }),
  };
}

function startFields() {
  const words = t.tournament;
  const time = textField(words.dateAndTime, { type: "datetime-local" });

  /** @param {boolean} isTimed */
  function showTime(isTimed) {
    time.element.hidden = !isTimed;
    time.input.required = isTimed;
  }

  /** @type {Option<boolean>[]} */
  const options = [
    [false, t.starts.host],
    [true, words.atSetTime],
  ];
  const timed = choice(words.startTime, options, false, showTime);
  showTime(false);
  return {
    element: h("div.stack", {}, timed.element, time.element),
    value: () => (timed.value ? new Date(time.input.value).toISOString() : null),
  };
}

/** @type {ScreenMaker} */
export async function newTournamentScreen() {
  const words = t.tournament;
  const [guest, table] = await Promise.all([me(), tableFields("tournament", words.sizes)]);
  const today = new Date().toLocaleDateString(language, { day: "numeric", month: "long" });
  const name = textField(words.name, {
    value: words.usualName(today),
    required: true,
    maxlength: NAME_LENGTH,
    onfocus: () => name.input.select(),
  });
  const [ownName, format, start, times] = [nameField(guest), formatFields(), startFields(), timeFields()];
  const plays = toggle(words.iPlayToo, true, () => {});
  const visibility = keptChoice(
    "setup.tournament.visibility",
    t.visibility,
    Object.entries(t.visibilities),
    "private",
  );
  const kind = choice(
    words.entrants,
    Object.entries({ ...t.kinds, any: words.peopleAndBots }),
    "person",
    (chosen) => plays.element.toggleAttribute("hidden", chosen === "bot"),
  );

  async function create() {
    await ownName.save();
    const { players, target, rules } = table.settings();
    const made = await createTournament({
      ...format.settings(),
      ...Object.fromEntries(Object.entries(times).map(([field, { value }]) => [field, value])),
      name: name.input.value,
      team_size: players / 2,
      target,
      rules,
      visibility: visibility.value,
      kind: kind.value,
      starts_at: start.value(),
    });
    // The tournament exists by now, so a refused entry must not leave the form up to make another.
    if (plays.input.checked && kind.value !== "bot") await enter({ code: made.code ?? "" }).catch(report);
    redirect(tournamentLink(made));
  }

  const further = [...Object.values(times), kind].map((field) => field.element);
  return page(
    words.make,
    h(
      "form.panel.stack",
      { onsubmit: guarded(create) },
      ...[name, ownName, plays, format, table, visibility, start].map((field) => field.element),
      h("details", {}, h("summary", {}, words.moreSettings), h("div.stack", {}, ...further)),
      h("button.button.primary.large", {}, words.create),
    ),
  );
}
