import { DEFAULT_PRESET, ruleBook } from "../api/rules.js";
import { cardView } from "../cards/face.js";
import { t } from "../text/language.js";
import { rules } from "../text/rules.js";
import { link, page } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/** @param {Match} [match] The table whose rules are wanted. Without one, they are those of Șeptică. */
export function rulesText(match) {
  const sections = rules(match).map(({ cards, title, paragraphs }) =>
    h(
      "section",
      {},
      h("h2", {}, title),
      cards && h("div.spread", {}, ...cards.map(cardView)),
      ...paragraphs.map((paragraph) => h("p", {}, paragraph)),
    ),
  );
  return h("div.prose", {}, ...sections);
}

/** @type {ScreenMaker} */
export async function rulesScreen() {
  const others = (await ruleBook()).presets.filter(({ id }) => id !== DEFAULT_PRESET);
  const text = rulesText();
  text.append(
    h(
      "section",
      {},
      h("h2", {}, t.otherGames),
      h("p", {}, t.otherGamesExplained),
      ...others.map(({ name, meaning }) => h("p", {}, h("b", {}, `${name}. `), meaning)),
    ),
  );
  return page(t.tiles.rules[0], h("div.panel", {}, text), link(t.tiles.tutorial[0], "#/tutorial", "primary"));
}
