// The first screen's main button, and the few choices that go with it.

import * as api from "../api/calls.js";
import { unlessProblem } from "../api/http.js";
import { profile } from "../api/ratings.js";
import { DEFAULT_PRESET, localPreset, ruleBook } from "../api/rules.js";
import { go, matchLink, playerLink } from "../navigation.js";
import { recall, remember } from "../storage.js";
import { t } from "../text/language.js";
import { guarded } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { toggle } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { onlineLine } from "./online.js";
import { ratingStanding } from "./ratings/player.js";
import { playersChoice } from "./setup/fields.js";

// The waiting room offers to start sooner, and to wait longer.
const WAIT_SECONDS = 15;
const COUNT_ONLINE_MS = 15000;

/** It is empty until the server has said what there is. */
function presetChoice() {
  const onchange = () => remember("setup.quick.preset", select.value);
  const select = /** @type {HTMLSelectElement} */ (h("select", { "aria-label": t.rules, onchange }));
  const option = (/** @type {{id: string, name: string}} */ { id, name }) =>
    h("option", { value: id, selected: id === (recall("setup.quick.preset") ?? localPreset()) }, name);
  ruleBook().then(({ presets }) => fill(select, ...presets.map(option)), unlessProblem);
  return select;
}

/** The guest's rating at the chosen table size, or else the one that they have played most. */
function ownRating() {
  const element = h("div");
  /** @type {PublicProfile | null} */
  let own = null;

  /** @param {number} players */
  function render(players) {
    const ratings = own?.ratings.toSorted((one, other) => other.matches - one.matches) ?? [];
    const shown = ratings.find((rating) => rating.players === players) ?? ratings[0];
    if (!own || !shown) return fill(element);
    const parts = [
      h("span", {}, t.yourRatingAt(shown.players)),
      h("b.rating", {}, String(shown.rating)),
      h("span.muted", {}, ratingStanding(shown)),
    ];
    return fill(element, h("a.own-rating", { href: playerLink(own) }, ...parts));
  }

  /** @param {Me | null} guest */
  async function load(guest) {
    own = guest?.stats.matches ? await profile(guest.id) : null;
  }

  return { element, render, load };
}

/** @param {AbortSignal} signal */
export function quickMatchPanel(signal) {
  const rating = ownRating();
  const renderRating = () => rating.render(players.value);
  const players = playersChoice("quick", renderRating);
  const presets = presetChoice();
  const rated = toggle(t.rated, recall("setup.quick.rated") === "true", (on) => {
    remember("setup.quick.rated", String(on));
    presets.hidden = on;
  });
  // Only the usual game is rated.
  presets.hidden = rated.input.checked;

  async function play() {
    const preset = presets.hidden ? DEFAULT_PRESET : presets.value || localPreset();
    const wish = { players: players.value, rated: rated.input.checked, rules: { preset } };
    go(matchLink(await api.quickMatch({ ...wish, wait_seconds: WAIT_SECONDS })));
  }

  const element = h(
    "div.quick",
    {},
    h("button.button.primary.large", { onclick: guarded(play) }, icon("bolt"), t.quickMatch),
    onlineLine(COUNT_ONLINE_MS, signal),
    players.element,
    h("div.apart", {}, rated.element, presets),
    rating.element,
  );
  const showRating = (/** @type {Me | null} */ guest) => rating.load(guest).then(renderRating, unlessProblem);
  return { element, showRating };
}
