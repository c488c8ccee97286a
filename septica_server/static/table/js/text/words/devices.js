// Other devices, the recovery code, and notifications.

import { _, pgettext } from "../gettext.js";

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
  replacesRecoveryCode: _("The code that you have now stops working."),
  noRecoveryCode: _("You have no recovery code yet."),
  /** @param {string} time */
  recoveryCodeMade: (time) => _("Your code was made: {time}", { time }),
  recoveryCodeUnconfirmed: _(
    "This code may not work yet. If you have an older one, keep it too, and try again.",
  ),
  confirmAgain: _("Confirm the code"),
  recoveryReminder: _(
    "Keep your matches: with a recovery code you get them back if this browser forgets you.",
  ),
  keepItSafe: _("It is shown only now. Keep it to yourself: whoever has it can play as you."),
  saveToFile: _("Save it to a file"),
  /** @param {string} address */
  recoveryFile: (address) => _("Your Șeptică recovery code. Enter it at {address}", { address }),
  yourDevices: _("Where you are signed in"),
  firstDevice: _("The first device"),
  thisDevice: _("This one"),
  /** @param {string} date */
  since: (date) => _("since {date}", { date }),
  /** @param {string} date */
  lastUsed: (date) => _("last used {date}", { date }),
  signOut: _("Sign out"),
  /** @param {string} device */
  signOutExplained: (device) =>
    _("“{device}” can no longer play as you, until it is given a new code.", { device }),
  /** @param {string} device @param {string} time */
  signOutMayNotLast: (device, time) =>
    _(
      "“{device}” can sign in again if it knows your recovery code (made: {time}). Replace the code if you do not trust that device.",
      { device, time },
    ),
  signOutAndReplace: _("Sign out and replace the code"),
  signOutOnly: _("Only sign out"),

  signOutHere: pgettext("on this device", "Sign out"),
  signOutOfThis: _("Sign out of this device"),
  signOutWithCode: _("This browser forgets your profile. You can sign in again with your recovery code."),
  signOutWithDevice: _(
    "This browser forgets your profile. You have no recovery code, so you will need a code from your other device.",
  ),
  signOutWithLink: _("This browser forgets your profile. To come back, ask your app for a new link."),
  signOutLosesProfile: _(
    "You have no recovery code and no other device. If you sign out now, you lose this profile and its matches for good.",
  ),
  signOutAnyway: _("Sign out anyway"),
  youSignedOut: _("You have signed out."),
  signedOut: _("This device was signed out"),
  signedOutExplained: _(
    "It was signed out from another device, its sign-in has expired, or the profile was deleted. To get your profile back, enter your recovery code or a code from another device.",
  ),
  linkHasEnded: _(
    "A link from an app signs you in for a day at most. To come back, ask the app for a new link.",
  ),
  enterCode: _("Enter a code"),
  continueAsGuest: _("Go on as a new guest"),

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
  alreadySignedIn: _("That is your own code. You are already signed in here."),

  notifications: _("Notify me of turns and invitations"),
  cannotNotify: _("Notifications need HTTPS. On an iPhone, first add the table to the home screen."),
  notificationsRefused: _("The browser blocks this site's notifications. Allow them in its settings."),
  noPushService: _("This browser could not subscribe to notifications."),
});
