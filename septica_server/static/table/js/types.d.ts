// The API's shapes under short names. `make spec` writes api/schema.d.ts from openapi.yaml.

type Schemas = import("./api/schema.js").components["schemas"];

type Bots = Schemas["BotCatalog"];
type Card = Schemas["Card"];
type Decision = Schemas["Decision"];
type Draw = Schemas["Draw"];
type EndedTrick = Schemas["EndedTrick"];
type Game = Schemas["Game"];
type GameStarted = Schemas["GameStartedEvent"];
type Hint = Schemas["Hint"];
type Match = Schemas["Match"];
type Me = Schemas["Profile"];
type Move = Schemas["Move"];
type MoveMade = Schemas["MoveMadeEvent"];
type Player = Schemas["Player"];
type Result = Schemas["GameResult"];
type Seat = Schemas["Seat"];
type Trick = Schemas["Trick"];

/** An event of a newer type matches no branch, so the type check need not know of it. */
type Known<Event> = Event extends { type: infer Type } ? (string extends Type ? never : Event) : never;
type MatchEvent = Known<Schemas["Event"]>;
type Update = { events: MatchEvent[]; match: Match; more?: boolean };
type Lesson = Omit<Schemas["TutorialProgress"], "events"> & Update;
type Page<T> = { results: T[]; next: string | null };

// The client's own.

type Language = "en" | "ro";
type Named = Omit<Schemas["BotLevel"], "id"> & { id: string };
type Dealt = Match & { game: Game };
type Child = Node | string | false | null | undefined;
type Marks = Record<string, { label: string; best: boolean }>;
/** Builds a screen. `signal` aborts when the person goes elsewhere. */
type ScreenMaker = (argument: string, signal: AbortSignal) => HTMLElement | Promise<HTMLElement>;
