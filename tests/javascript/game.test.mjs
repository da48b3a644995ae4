import assert from "node:assert/strict";
import test from "node:test";
import { cardSvg, checkBet, Deck, describeCard, formatDollars, Game, titles } from "cardgames";
import { ledger, play } from "./helpers.mjs";

const kinds = (events) => events.map((event) => event.kind);
const highOrLow = (options) => new Game("high-or-low", { cards: ["7S", "KS", "2S"], ...options });

test("a menu can be made from the titles, commands and options", () => {
  assert.deepEqual(titles, { "high-or-low": "High or Low", "stick-or-twist": "Stick or Twist" });
  assert.equal(highOrLow().commands[0].label, "Begin Game");
  const { maxBet } = highOrLow({ maxBet: 200 }).options;
  assert.deepEqual([maxBet.value, maxBet.default, maxBet.suggestions[0]], ["200", "none", "none"]);
});

test("the labels lead to every figure and card of either game", () => {
  const shown = ({ labels, state }) => [
    labels.leaderboard,
    ...labels.commands.filter((command) => command.takes_text).map(({ label }) => label),
    ...labels.places.map(({ name, label }) => `${label}: ${state[name]?.cards ?? [state[name]]}`),
    ...labels.figures.map(({ name, label, place, is_money }) => {
      const value = place ? state[place].total : state[name];
      return `${label}: ${is_money ? formatDollars(value) : value}`;
    }),
  ];
  const betting = highOrLow({ balance: 1500 });
  const hands = new Game("stick-or-twist", { cards: ["7H", "4C", "8D", "6S"] });
  for (const game of [betting, hands]) game.run(game.state.commands[0]);
  assert.equal(
    shown(betting).join("|"),
    "high_scores|Place Bet|Left Card: 7S|Right Card: |Balance: $1,500|Bet: $0",
  );
  assert.equal(
    shown(hands).join("|"),
    "wins|You: 7H,8D|Computer: 4C,6S|Your Total: 15|Computer's Total: 10",
  );
});

test("the state is one frozen object until the table changes, and a listener sees the new one", () => {
  const game = highOrLow({ history: true });
  game.run("begin");
  const before = game.state;
  assert.throws(() => game.run("bet", 15));
  game.hint();
  assert.equal(game.state, before);
  assert.throws(() => before.commands.pop(), TypeError);
  const heard = new Set();
  game.listen(() => heard.add(game.state));
  game.run("bet", 10);
  assert.ok(heard.size === 1 && heard.has(game.state));
  assert.deepEqual([before.bet, game.state.bet], [0, 10]);
  game.undo();
  assert.deepEqual(game.state, before);
});

test("a whole game's odds are exact, and leave the game as it was", () => {
  const game = highOrLow({ suits: 4, houseEdge: 3 });
  const save = game.save();
  const { whole_game: whole } = game.odds({ stake: 50, rounds: 100, target: 1000 });
  assert.deepEqual(
    [whole.broke, whole.mean_final_balance, whole.reach, whole.best_reach].map((figure) =>
      figure.toPrecision(10),
    ),
    ["0.2654972647", "332.3312730", "0.03959992245", "0.4829509050"],
  );
  assert.equal(game.odds({ stake: 10 }).sharp_return.toPrecision(10), "-0.04917043741");
  assert.equal(game.save(), save);
});

test("each card and the back have a drawing", () => {
  assert.match(cardSvg("k♥"), /^<svg .*aria-label="king of hearts".*<\/svg>$/);
  assert.match(cardSvg(null), /aria-label="face-down card"/);
});

test("rules that limit each other may come in any order", () => {
  const game = highOrLow({ maxBet: 5000, minBet: 1000, balance: 9000 });
  assert.equal(game.state.balance, 9000);
});

test("the values that a game shows make the same game again", () => {
  for (const rules of [{ payout: 3 }, { houseEdge: 2.5, maxBet: 50 }]) {
    const { options } = highOrLow(rules);
    const values = Object.entries(options).map(([name, { value }]) => [name, value]);
    assert.deepEqual(highOrLow(Object.fromEntries(values)).options, options);
  }
});

test("a first mistake is refused with its cause", () => {
  for (const [mistake, message] of [
    [() => new Game("poker"), /no game "poker"; choose from high-or-low, stick-or-twist/],
    [() => new Game("high-or-low", 7), /options must be an object, not 7/],
    [() => new Game("high-or-low", null), /options must be an object, not null/],
    [() => highOrLow({ max_bet: 100 }), /no option "max_bet"; choose from .*maxBet/],
    [() => highOrLow({ maxBet: 15 }), /^maxBet must be .*minBet.*15/],
    [() => highOrLow({ suits: true }), /suits must be a number or a string, not true/],
    [() => highOrLow({ ties: "push\0" }), /ties must be plain text/],
    [() => highOrLow({ payout: 3, houseEdge: 2 }), /payout or houseEdge, not both/],
    [() => highOrLow({ seed: 1 }), /seed or cards, not both/],
    [() => highOrLow({ cards: "7S,KS" }), /cards must be an array/],
    [() => highOrLow({ cards: ["7S", "1X"] }), /"1X" is not a card/],
    [() => highOrLow({ player: " Ada" }), /name/],
    [() => highOrLow({ player: "\ud800" }), /name must be plain text/],
    [() => highOrLow({ repository: [] }), /add must be a function/],
    [() => new Deck({ seed: 2 ** 60 }), /may have been rounded/],
    [() => new Deck({ seed: -1 }), /whole number below 2\^64, not -1/],
    [() => new Deck({ seed: 2n ** 64n }), /whole number below 2\^64/],
    [() => new Deck({ suits: 4.5 }), /suits must be 1 or 4/],
    [() => new Deck({ suits: 2 }), /suits must be 1 or 4/],
    [() => highOrLow().run("twist"), /no command "twist"; choose from begin, bet/],
    [() => highOrLow().run("bet"), /A bet is a number or a string, not undefined/],
    [() => highOrLow().say("joke"), /no topic "joke"/],
    [() => highOrLow().listen("card_dealt", () => {}), /listener must be a function/],
    [() => highOrLow().odds({ policy: "best" }), /no option "policy"; choose from stake/],
    [() => highOrLow().odds({ stake: 15 }), /stake must be a multiple of 10/],
    [() => highOrLow().odds({ rounds: 0 }), /rounds must be more than 0/],
    [() => highOrLow().odds({ rounds: 2 ** 32 + 5 }), /round/],
    [() => highOrLow().odds({ rounds: 10_000, target: 1e12 }), /simulate/],
    [() => new Game("stick-or-twist").odds({ policy: "bold" }), /policy must be .* not "bold"/],
    [() => cardSvg(undefined), /A card must be plain text, not undefined/],
    [() => formatDollars(1.5), /whole number, not 1.5/],
    [() => formatDollars(5n), /whole number, not 5n/],
    [() => Game.load(null), /A save must be a string, not null/],
    [() => checkBet(10, {}), /balance must be a whole number, not undefined/],
    [() => checkBet(10, { balance: -1 }), /balance must be from 0/],
    [() => checkBet(10, { balance: 50, minBet: 30, maxBet: 20 }), /minBet 30 and maxBet 20/],
  ]) {
    assert.throws(mistake, { name: "CardGamesError", code: "invalid_argument", message });
  }
});

test("a bet is judged alike as a number and as text, in a game and alone", () => {
  const table = { balance: 500, minBet: 20, maxBet: 100 };
  const game = highOrLow(table);
  game.run("begin");
  for (const [bet, verdict] of [
    ["", "empty"],
    [20.5, "not_integer"],
    [NaN, "not_integer"],
    ["20\0", "not_integer"],
    [-20, "not_positive"],
    [2n ** 70n, "over_balance"],
    [110, "over_limit"],
    ["10", "under_minimum"],
  ]) {
    const { message, ...judged } = checkBet(bet, table);
    assert.deepEqual(judged, { verdict });
    assert.throws(() => game.run("bet", bet), { code: "invalid_bet", verdict, message });
    assert.equal(game.say("verdict"), message);
  }
  assert.equal(checkBet(100, table).verdict, "valid");
});

test("a bet can be judged by the limits that a game's options give as text", () => {
  const judge = (bet, rules) => {
    const { minBet, maxBet } = highOrLow(rules).options;
    return checkBet(bet, { balance: 500, minBet: minBet.value, maxBet: maxBet.value }).verdict;
  };
  assert.equal(judge(500, {}), "valid");
  assert.equal(judge(10, { minBet: 20 }), "under_minimum");
  assert.equal(judge(110, { maxBet: 100 }), "over_limit");
  for (const maxBet of [0, "0", "", "1e2"]) {
    assert.throws(() => checkBet(10, { balance: 500, maxBet }), { code: "invalid_argument" });
  }
});

test("a sentence comes in English and as a key with its numbers", () => {
  const game = highOrLow();
  assert.deepEqual([game.say("result"), game.sentences("result")], ["", []]);
  play(game, "begin", "bet 100", "higher");
  assert.equal(game.say("result"), "You win $200.");
  assert.deepEqual(game.sentences("result"), [{ key: "you_win", numbers: [200, 0] }]);
  assert.ok(game.sentences("rules").length > 1);
});

test("undo takes back a move, tells the listeners, and deals the same card again", () => {
  const game = highOrLow({ history: true });
  play(game, "begin", "bet 100");
  const before = game.state;
  const events = game.run("higher");
  const heard = [];
  game.listen((event) => heard.push(event));
  assert.deepEqual(kinds(game.undo()), ["move_undone", "phase_changed"]);
  assert.equal(heard.length, 2);
  assert.deepEqual(game.state, before);
  assert.deepEqual(game.run("higher"), events);
});

test("undo says what it needs", () => {
  for (const game of [highOrLow(), highOrLow({ history: true, repository: ledger() })]) {
    game.run("begin");
    assert.equal(game.canUndo, false);
    assert.throws(() => game.undo(), { code: "not_available", message: /history: true/ });
  }
  assert.equal(highOrLow().history, null);
});

test("a replay has the game's own events, and an edited history is refused", () => {
  const game = highOrLow({ history: true });
  const moves = ["begin", "bet 100", "higher"].map((line) => ({
    command: line.split(" ")[0],
    events: play(game, line),
  }));
  const replay = Game.replay(game.history);
  assert.deepEqual([replay.step(), replay.step(), replay.step(), replay.step()], [...moves, null]);
  assert.deepEqual(replay.state, game.state);
  assert.throws(() => Game.replay(game.history.replace("100", "900")), { code: "bad_format" });
});

test("a save keeps the game and its player, and a damaged one is refused by line", () => {
  const game = highOrLow({ player: "Zoë 🂡", houseEdge: 2 });
  play(game, "begin", "bet 100");
  const twin = Game.load(game.save());
  assert.deepEqual([twin.name, twin.player, twin.state], [game.name, "Zoë 🂡", game.state]);
  assert.throws(() => Game.load(game.save().replace("guessing", "napping")), {
    code: "bad_format",
    message: /line \d/i,
  });
});

test("a clone plays on alone, and a fresh one does not see the cards to come", () => {
  const game = highOrLow({ repository: ledger() });
  game.listen(() => assert.equal(game.state.phase, "betting"));
  game.run("begin");
  const next = (clone) => play(clone, "bet 10", "higher") && clone.state.right;
  assert.equal(next(game.clone()), "KS");
  assert.ok(new Set(Array.from({ length: 40 }, () => next(game.clone({ fresh: true })))).size > 1);
  assert.deepEqual([game.state.phase, game.clone().repository], ["betting", null]);
});

test("a deck deals each card once, until it is shuffled", () => {
  const deck = new Deck();
  assert.equal(new Set(Array.from({ length: 52 }, () => deck.draw())).size, 52);
  assert.throws(() => deck.draw(), { code: "no_more_cards" });
  deck.shuffle();
  assert.equal(deck.remaining, 52);
});

test("a card is read in any spelling", () => {
  assert.deepEqual(describeCard("t♠"), {
    name: "10S",
    label: "ten of spades",
    rank: "10",
    suit: "S",
  });
});

test("a failing secure generator is reported, and deals nothing", (context) => {
  const game = new Game("stick-or-twist");
  context.mock.method(crypto, "getRandomValues", () => assert.fail());
  assert.throws(() => game.run("start"), { code: "no_entropy" });
  assert.equal(game.state.phase, "opening");
});
