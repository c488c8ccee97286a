// How the game is usually played by those who speak a language, where that is not Șeptică with French-suited cards.

/** @type {Record<Language, {preset: string, deck: string} | undefined>} */
export const CUSTOMS = {
  cs: { preset: "sedma", deck: "german" },
  hu: { preset: "zsirozas", deck: "german" },
};
