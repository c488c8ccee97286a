// A link from an app: it signs the browser in as one of the app's players, and leads on to their table.

import { me } from "../api/guest.js";
import { Problem, request } from "../api/http.js";
import { deviceName } from "../device.js";
import { redirect } from "../navigation.js";
import { forgetNotifications } from "../notifications.js";
import { isFromLink, keepToken, lastLink } from "../session.js";
import { remember } from "../storage.js";
import { playerName } from "../table/people.js";
import { t } from "../text/language.js";
import { button, link, page } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/** @param {string} code @returns {Promise<Schemas["LinkPreview"]>} */
const preview = (code) => request("POST", "/links/preview", { body: { code }, anonymous: true });

/** @param {string} code @returns {Promise<Schemas["AppPlayer"]>} */
const open = (code) =>
  request("POST", "/links/open", { body: { code, device: deviceName() }, anonymous: true });

/** The player whom this browser holds. A banned one has a token, but no profile to show. */
async function holder() {
  try {
    return await me();
  } catch (error) {
    if (error instanceof Problem && error.banned) return { id: "", name: t.nameless };
    throw error;
  }
}

/** `argument` is the path to go on to, and then the link's code. @type {ScreenMaker} */
export async function linkScreen(argument, signal) {
  const parts = argument.split("/");
  const [code, destination] = [parts.at(-1) ?? "", `#/${parts.slice(0, -1).join("/")}`];
  const held = await holder();

  async function signIn() {
    const { id, token } = await open(code);
    // A token that this player already had here from elsewhere lasts longer and may do more.
    const keepsToken = id === held?.id && !isFromLink();
    if (held && id !== held.id) await forgetNotifications();
    if (!keepsToken) await keepToken(token);
    remember("link", JSON.stringify({ code, player: id, token }));
    redirect(destination);
  }

  // People tap the same message again to get back to their table.
  if (held && lastLink().code === code && lastLink().player === held.id) {
    redirect(destination);
    return h("div");
  }
  const invited = held && (await preview(code));
  if (!held || !invited || invited.id === held.id) {
    if (!signal.aborted) await signIn();
    return h("div");
  }
  return page(
    t.signIn,
    h(
      "div.panel.stack",
      {},
      h("p", {}, t.linkIsFor(playerName(invited))),
      h("p", {}, t.browserHolds(held.name)),
      button(t.useLink, signIn, "primary"),
      link(t.keepProfile, "#/"),
    ),
  );
}
