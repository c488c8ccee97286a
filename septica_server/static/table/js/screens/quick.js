// The first screen's main button, and the few choices that go with it.

import * as api from "../api/calls.js";
import { Problem } from "../api/http.js";
import { DEFAULT_PRESET, localPreset, ruleBook } from "../api/rules.js";
import { go, matchLink } from "../navigation.js";
import { recall, remember } from "../storage.js";
import { t } from "../text/language.js";
import { guarded } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { toggle } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { playersChoice } from "./setup/fields.js";

/** It is empty until the server has said what there is. */
function presetChoice() {
  const onchange = () => remember("setup.quick.preset", select.value);
  const select = /** @type {HTMLSelectElement} */ (h("select", { "aria-label": t.rules, onchange }));
  const option = (/** @type {{id: string, name: string}} */ { id, name }) =>
    h("option", { value: id, selected: id === (recall("setup.quick.preset") ?? localPreset()) }, name);
  ruleBook().then(
    ({ presets }) => fill(select, ...presets.map(option)),
    (error) => {
      if (!(error instanceof Problem)) throw error;
    },
  );
  return select;
}

export function quickMatchPanel() {
  const players = playersChoice("quick");
  const presets = presetChoice();
  const rated = toggle(t.rated, recall("setup.quick.rated") === "true", (on) => {
    remember("setup.quick.rated", String(on));
    presets.hidden = on;
  });
  // Only the usual game is rated.
  presets.hidden = rated.input.checked;

  async function play() {
    const preset = presets.hidden ? DEFAULT_PRESET : presets.value || localPreset();
    go(
      matchLink(
        await api.quickMatch({ players: players.value, rated: rated.input.checked, rules: { preset } }),
      ),
    );
  }

  return h(
    "div.quick",
    {},
    h("button.button.primary.large", { onclick: guarded(play) }, icon("bolt"), t.quickMatch),
    players.element,
    h("div.apart", {}, rated.element, presets),
  );
}
