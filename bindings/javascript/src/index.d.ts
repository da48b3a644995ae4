/** High or Low and Stick or Twist. States, events and hints have the JSON protocol's shapes. A later
 * release may add keys, kinds of event and other words: ignore those that you don't know. */

export type Rank = "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "10" | "J" | "Q" | "K" | "A";
export type Suit = "C" | "D" | "H" | "S";
export type Card = `${Rank}${Suit}`;
export type Side = "player" | "computer";
export type Topic = "prompt" | "result" | "pays" | "verdict" | "rules" | "scores";
export type Verdict =
  | "empty"
  | "whitespace"
  | "not_integer"
  | "not_positive"
  | "over_balance"
  | "not_multiple"
  | "over_limit"
  | "under_minimum"
  | "valid";

/** What differs from game to game. A rule may also be given as text, as a form holds it. */
export interface Games {
  "high-or-low": {
    command: "begin" | "bet" | "higher" | "lower" | "next" | "reset" | "exit";
    rules: {
      suits?: 1 | 4 | string;
      payout?: number | string;
      ties?: "lose" | "push" | (string & {});
      balance?: number | string;
      minBet?: number | string;
      maxBet?: number | string;
      /** In per cent. It takes the place of `payout`. */
      houseEdge?: number | string;
    };
    state: {
      phase: "idle" | "betting" | "guessing" | "revealed" | "over" | "exited";
      commands: Games["high-or-low"]["command"][];
      balance: number;
      bet: number;
      left: Card | null;
      right: Card | null;
      /** What each guess would win, in `guessing`. */
      pays?: { higher: number; lower: number };
    };
  };
  "stick-or-twist": {
    command: "start" | "scores" | "stick" | "twist" | "play_again" | "exit";
    rules: {
      computerCards?: 1 | 2 | string;
      computerDraws?: "once" | "to-17" | "until-level" | (string & {});
    };
    state: {
      phase: "opening" | "playing" | "over" | "exited";
      commands: Games["stick-or-twist"]["command"][];
      player: { cards: Card[]; total: number };
      computer: { cards: Card[]; total: number };
      winner: Side | null;
    };
  };
}

export type GameName = keyof Games;

/** Each game's title, by its name. */
export const titles: Readonly<Record<GameName, string>>;

/** What a generic front end needs to know of a game. Games of one name have the same labels. */
export interface Labels<Name extends GameName = GameName> {
  name: Name;
  title: string;
  leaderboard: "high_scores" | "wins";
  /** A word for the move that a hint chooses. */
  hint_label: string;
  commands: { name: Games[Name]["command"]; label: string; help: string; takes_text: boolean }[];
  /** The cards at a place are `state[name].cards`, or the one card `state[name]`. */
  places: { name: "left" | "right" | Side; label: string }[];
  /** A figure's value is `state[place].total` if it has a place, and otherwise `state[name]`. */
  figures: { name: string; label: string; is_money: boolean; place: Side | null }[];
  /** Named as in a record's rules, such as "max-bet". */
  options: (OptionLabels & { name: string; replaces: string | null })[];
}

export type OptionLabels = Record<"label" | "help" | "default" | "allowed", string> & {
  suggestions: string[];
};

/** `balance` is High or Low's; `total` and `winner` are Stick or Twist's. */
export type GameEvent = Readonly<
  | { kind: "game_started" | "table_cleared"; balance?: number }
  | { kind: "card_dealt"; to: "left" | "right" | Side; card: Card; total?: number }
  | { kind: "card_moved"; card: Card }
  | { kind: "bet_placed"; amount: number }
  | { kind: "bet_rejected"; verdict: Verdict }
  | {
      kind: "bet_settled";
      guess: "higher" | "lower";
      amount: number;
      outcome: "won" | "lost" | "push";
      change: number;
      balance: number;
    }
  | {
      kind: "game_over";
      reason:
        "broke" | "bank_limit" | "reset" | "exit" | "bust" | "twenty_one" | "showdown" | "forfeit";
      winner?: Side;
    }
  | { kind: "score_recorded"; repeat: boolean }
  | { kind: "move_undone" }
  | { kind: "score_unsaved"; message: string }
  | { kind: "wins_reported"; player: number; computer: number }
  | { kind: "phase_changed"; phase: Games[GameName]["state"]["phase"] }
>;

/** Where cards come from. With neither, it is the system's secure generator. */
export interface Source {
  /** From 0 to 2^64 - 1; give a large one as a string or a BigInt. It deals as in C and Python. */
  seed?: number | string | bigint;
  /** The cards to deal, in order, such as `["7S", "KS"]`. */
  cards?: readonly string[];
}

export type GameOptions<Name extends GameName = GameName> = Games[Name]["rules"] &
  Source & {
    /** Keeps a history, which `undo` needs. */
    history?: boolean;
    /** Marks its records as practice, as a seed, a list of cards or an undo does. */
    practice?: boolean;
    player?: string | null;
    repository?: Repository | null;
  };

export class Game<Name extends GameName = GameName> {
  constructor(name: Name, options?: GameOptions<Name>);

  /** Makes whichever game a save holds. The type `Name` is not checked: read `name` to be sure. */
  static load<Name extends GameName = GameName>(
    save: string,
    options?: { repository?: Repository | null },
  ): Game<Name>;

  /** Makes a game that stands before the first move of a history: go on with `step`. */
  static replay<Name extends GameName = GameName>(history: string): Game<Name>;

  readonly name: Name;
  /** Frozen. */
  readonly labels: Labels<Name>;
  /** The table and the legal commands. It is frozen, and the same object until either changes. */
  readonly state: Games[Name]["state"];
  /** Every command, legal now or not, in menu order. */
  readonly commands: { name: Games[Name]["command"]; label: string; help: string }[];
  /** The rules, as text for a settings form. To change one, make a new game. */
  readonly options: {
    [Each in GameName]: Record<keyof Games[Each]["rules"], OptionLabels & { value: string }>;
  }[Name];
  /** The moves of the game on the table, which are safe to show; null if it has none. */
  readonly history: string | null;
  readonly canUndo: boolean;
  /** Whether this game is left out of the figures. */
  readonly practice: boolean;
  /** The scores that the repository refused, oldest first. */
  readonly unsaved: ScoreRecord[];
  /** Named in the records of games that end from now on. */
  player: string | null;
  repository: Repository | null;

  /** Runs a command and returns its events. A refused one throws, and changes nothing. */
  run(command: Games[Name]["command"], bet?: number | string): GameEvent[];

  /** Adds a listener, and returns the function that removes it. It may read the game but not change
   * it. If it throws, the command stands, the other events arrive, and the caller gets the error. */
  listen(listener: (event: GameEvent) => void): () => void;

  /** The likelier move to win, and the chance after each. Throws when no move is due. */
  hint(): {
    best: Games[Name]["command"];
    win_probability: { [Move in Games[Name]["command"]]?: number };
    /** How many dollars each guess adds to the balance on average, once a bet is placed. */
    expected_change?: { higher: number; lower: number };
  };

  /** The exact odds under this game's rules, as `cardgames odds --json` gives them. */
  odds(question?: OddsQuestion[Name]): { game: Name; policy: string } & Odds[Name];

  /** A topic's sentences as one paragraph of English; "" if there is nothing to say. */
  say(topic: Topic): string;

  /** The same sentences as stable keys, for translating. A number that a sentence lacks is 0. */
  sentences(topic: Topic): { key: string; numbers: [number, number] }[];

  /** Takes back the last move. It needs a history and no repository. */
  undo(): GameEvent[];

  /** Plays the next move of a replay; null after the last, or if this is no replay. */
  step(): { command: Games[Name]["command"] | "forfeit"; events: GameEvent[] } | null;

  /** Leaves from any phase. A running game of High or Low records its score; a recorded, real hand
   * of Stick or Twist is a win for the computer. Then it does what `storeScores` does. */
  leave(): GameEvent[];

  /** Tries the unsaved scores again, and throws if any remain. */
  storeScores(): void;

  /** A copy with no listeners, repository or unsaved scores. A fresh one is unseeded, so that a
   * search cannot see the cards to come. */
  clone(options?: { fresh?: boolean }): Game<Name>;

  /** All but the listeners and the repository. It is not signed, and gives away a seeded future. */
  save(): string;
}

export interface OddsQuestion {
  /** The stake is $50 unless given. With `rounds` or a `target`, the answer has `whole_game`. */
  "high-or-low": { stake?: number; rounds?: number; target?: number };
  "stick-or-twist": { policy?: "best" | `stick-at-${number}` };
}

type Guess = "higher" | "lower";
/** For each dollar bet: on the likelier guess, and on the one that returns more. */
type Returns = { expected_return: number; sharp_return: number };

export interface Odds {
  "high-or-low": Returns & {
    win_probability: number;
    stake: number;
    left_cards: (Returns & { rank: Rank; best: Guess; win_probability: Record<Guess, number> })[];
    whole_game?: {
      rounds: number;
      broke: number;
      mean_final_balance: number;
      /** These four need a target. */
      target?: number;
      reach?: number;
      best_reach?: number;
      first_moves?: { rank: Rank; bet: number; guess: Guess; best_reach: number }[];
    };
  };
  "stick-or-twist": {
    win_probability: number;
    chart: { player: number; computer: number; move: "stick" | "twist" | "depends" }[];
  };
}

/** All that the library reads back of a record. One that is `void` counts in no figure. */
export type Score = ({ kind: "high_score"; value: number } | { kind: "win"; value: Side }) & {
  id?: string | null;
  player?: string | null;
  practice?: boolean;
  void?: boolean;
};

/** One game's result. It survives `JSON.stringify`. */
export type ScoreRecord = Score & {
  /** Such as "2026-01-31T12:00:00Z". */
  time: string | null;
  player: string | null;
  /** The game's id, the same however the game ends. Only the first record with an id counts. */
  id: string | null;
  station: string | null;
  /** The options that are not the defaults, such as "suits=4 max-bet=200". */
  rules: string | null;
  starting_balance: number | null;
  final_balance: number | null;
  /** The sum of the settled bets. */
  wagered: number | null;
  practice: boolean;
  history: string | null;
};

/** Where scores are kept. Neither function may be async. What one throws reaches the caller. */
export interface Repository {
  /** Stores a record, or throws having stored nothing: the game then keeps it in `unsaved`. */
  add(record: ScoreRecord): void;
  records(): Iterable<Score>;
}

/** The figures of `cardgames scores --json`. Practice is left out, unless the filter asks for it or
 * there is no real game of that kind: `of_practice` then says so. */
export function summarize(
  records: Iterable<Score>,
  filter?: { player?: string | null; practice?: boolean },
): {
  high_scores: {
    count: number;
    highest: number | null;
    average: number | null;
    lowest: number | null;
  };
  wins: Record<Side, number>;
  practice_left_out: number;
  of_practice: { high_scores: boolean; wins: boolean };
};

export class Deck {
  /** One suit is spades; the default is four. */
  constructor(options?: Source & { suits?: 1 | 4 });
  static load(save: string): Deck;
  readonly remaining: number;
  draw(): Card;
  /** Puts every card back. A seeded stream or a list of cards runs on. */
  shuffle(): void;
  save(): string;
}

/** Judges a bet as High or Low would. The message tells the player what to type instead. */
export function checkBet(
  bet: number | string,
  table: { balance: number; minBet?: number | string; maxBet?: number | string },
): { verdict: Verdict; message: string };

/** Reads a name such as "7H", "10s" or "A♠". The label is such as "seven of hearts". */
export function describeCard(name: string): { name: Card; label: string; rank: Rank; suit: Suit };

/** One `svg` element, 100 by 140, with no font or id. Null gives the back. */
export function cardSvg(name: string | null): string;

/** Such as "$1,500" or "-$20". */
export function formatDollars(dollars: number): string;

/** The player's check of a fair game, against what they noted before it. It rejects with
 * `bad_format` if that fails. See that the rules, moves and cards are the ones that you played:
 * such as "suits=4", `["begin", "bet 50", "higher", "exit"]` and `["7S", "KH"]`. */
export function verify(
  history: string,
  noted: { commitment: string; phrase?: string },
): Promise<{ game: GameName; rules: string; moves: string[]; cards: Card[] }>;

/** Every refusal. The code is stable, and the message may change. */
export class CardGamesError extends Error {
  constructor(code: CardGamesError["code"], message: string);
  readonly code:
    | "invalid_argument"
    | "not_available"
    | "invalid_bet"
    | "no_more_cards"
    | "card_unavailable"
    | "in_callback"
    | "bad_format"
    | "out_of_memory"
    | "no_entropy"
    | "unsupported";
  /** After `invalid_bet`. */
  readonly verdict?: Verdict;
}
