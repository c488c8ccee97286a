// Other devices, the recovery code, and notifications.

import { _ } from "../gettext.js";

export const words = () => ({
  anotherDevice: _("Play on another device"),
  anotherDeviceExplained: _("You are the same player there, with the same matches."),
  showLinkCode: _("Show a code"),
  qrCode: _("QR code"),
  linkCodeExplained: _(
    "Scan it with the other device, or choose “Your devices” there and type the code. It works once, for 10 minutes. Whoever uses it becomes you.",
  ),
  deviceAdded: _("The other device is signed in."),
  recoveryCode: _("Recovery code"),
  recoveryExplained: _("With it you get your profile back if you lose this device or clear the browser."),
  makeRecoveryCode: _("Make a recovery code"),
  replacesRecoveryCode: _("If you already have one, it stops working."),
  keepItSafe: _("It is shown only now. Keep it to yourself: whoever has it can play as you."),
  saveToFile: _("Save it to a file"),
  /** @param {string} address */
  recoveryFile: (address) => _("Your Șeptică recovery code. Enter it at {address}", { address }),
  yourDevices: _("Where you are signed in"),
  firstDevice: _("The first device"),
  thisDevice: _("This one"),
  /** @param {string} date */
  since: (date) => _("since {date}", { date }),
  signOut: _("Sign out"),
  /** @param {string} device */
  signOutExplained: (device) =>
    _("“{device}” can no longer play as you, until it is given a new code.", { device }),

  haveSignInCode: _("I already have a code"),
  signIn: _("Sign in"),
  signInExplained: _("Type the code that your other device shows, or your recovery code."),
  signInCode: _("Code"),
  replaceProfile: _("Replace this profile"),
  replaceProfileExplained: _(
    "The profile in this browser has matches of its own. They do not move over, and without its recovery code or another device you cannot get back to them.",
  ),
  /** @param {string} name */
  welcomeBack: (name) => _("Welcome back, {name}!", { name }),

  notifications: _("Notify me of turns and invitations"),
  cannotNotify: _("Notifications need HTTPS. On an iPhone, first add the table to the home screen."),
  notificationsRefused: _("The browser blocks this site's notifications. Allow them in its settings."),
  noPushService: _("This browser could not subscribe to notifications."),
});
