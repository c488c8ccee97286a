// Other devices, the recovery code, and notifications.

export const en = {
  anotherDevice: "Play on another device",
  anotherDeviceExplained: "You are the same player there, with the same matches.",
  showLinkCode: "Show a code",
  qrCode: "QR code",
  linkCodeExplained:
    "Scan it with the other device, or choose “Your devices” there and type the code. It works once, for 10 minutes. Whoever uses it becomes you.",
  deviceAdded: "The other device is signed in.",
  recoveryCode: "Recovery code",
  recoveryExplained: "With it you get your profile back if you lose this device or clear the browser.",
  makeRecoveryCode: "Make a recovery code",
  replacesRecoveryCode: "If you already have one, it stops working.",
  keepItSafe: "It is shown only now. Keep it to yourself: whoever has it can play as you.",
  saveToFile: "Save it to a file",
  /** @param {string} address */
  recoveryFile: (address) => `Your Șeptică recovery code. Enter it at ${address}`,
  yourDevices: "Where you are signed in",
  firstDevice: "The first device",
  thisDevice: "This one",
  /** @param {string} date */
  since: (date) => `since ${date}`,
  signOut: "Sign out",
  /** @param {string} device */
  signOutExplained: (device) => `“${device}” can no longer play as you, until it is given a new code.`,

  haveSignInCode: "I already have a code",
  signIn: "Sign in",
  signInExplained: "Type the code that your other device shows, or your recovery code.",
  signInCode: "Code",
  replaceProfile: "Replace this profile",
  replaceProfileExplained:
    "The profile in this browser has matches of its own. They do not move over, and without its recovery code or another device you cannot get back to them.",
  /** @param {string} name */
  welcomeBack: (name) => `Welcome back, ${name}!`,

  notifications: "Notify me of turns and invitations",
  cannotNotify: "Notifications need HTTPS. On an iPhone, first add the table to the home screen.",
  notificationsRefused: "The browser blocks this site's notifications. Allow them in its settings.",
  noPushService: "This browser could not subscribe to notifications.",
};

/** @type {typeof en} */
export const ro = {
  anotherDevice: "Joacă și pe alt dispozitiv",
  anotherDeviceExplained: "Acolo ești același jucător, cu aceleași meciuri.",
  showLinkCode: "Arată un cod",
  qrCode: "Cod QR",
  linkCodeExplained:
    "Scanează-l cu celălalt dispozitiv sau alege acolo „Dispozitive” și scrie codul. Merge o singură dată, timp de 10 minute. Cine îl folosește intră în profilul tău.",
  deviceAdded: "Celălalt dispozitiv e conectat.",
  recoveryCode: "Cod de recuperare",
  recoveryExplained: "Cu el îți recapeți profilul dacă pierzi dispozitivul sau ștergi datele browserului.",
  makeRecoveryCode: "Fă un cod de recuperare",
  replacesRecoveryCode: "Dacă ai deja unul, cel vechi nu va mai merge.",
  keepItSafe: "Îl vezi doar acum. Nu-l da nimănui: cine îl are poate juca în numele tău.",
  saveToFile: "Salvează-l într-un fișier",
  recoveryFile: (address) => `Codul tău de recuperare pentru Șeptică. Scrie-l la ${address}`,
  yourDevices: "Unde ești conectat",
  firstDevice: "Primul dispozitiv",
  thisDevice: "Acesta",
  since: (date) => `din ${date}`,
  signOut: "Deconectează",
  signOutExplained: (device) => `De pe „${device}” nu se mai poate juca în numele tău fără un cod nou.`,

  haveSignInCode: "Am deja un cod",
  signIn: "Intră în profil",
  signInExplained: "Scrie codul arătat de celălalt dispozitiv sau codul tău de recuperare.",
  signInCode: "Cod",
  replaceProfile: "Înlocuiește profilul",
  replaceProfileExplained:
    "Profilul din acest browser are meciurile lui. Ele nu se mută, iar fără codul lui de recuperare sau alt dispozitiv nu mai ajungi la ele.",
  welcomeBack: (name) => `Bine ai revenit, ${name}!`,

  notifications: "Anunță-mă când e rândul meu sau am o invitație",
  cannotNotify: "Notificările merg doar prin HTTPS. Pe iPhone, pune mai întâi jocul pe ecranul principal.",
  notificationsRefused: "Browserul blochează notificările acestui site. Permite-le din setările lui.",
  noPushService: "Browserul nu s-a putut abona la notificări.",
};
