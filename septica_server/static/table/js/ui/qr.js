import { get } from "../api/calls.js";
import { Problem } from "../api/http.js";
import { h } from "./dom.js";

/** A QR code that opens one of this app's screens. It appears once the server has drawn it.
 * @param {string} hash @param {string} description */
export function qrCode(hash, description) {
  const picture = h("img.qr", { alt: description, width: 224, height: 224 });
  get(`/qr-code?${new URLSearchParams({ screen: hash.replace("#/", "") })}`).then(
    (/** @type {Schemas["QrCode"]} */ { qr }) => picture.setAttribute("src", qr),
    (error) => {
      if (!(error instanceof Problem)) throw error;
      picture.remove();
    },
  );
  return picture;
}
