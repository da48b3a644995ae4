// Listeners and repositories: the caller's code, run in the middle of a command.
import assert from "node:assert/strict";
import test from "node:test";
import { Game, summarize } from "cardgames";
import { ledger, play } from "./helpers.mjs";

// Each deal wins the game at once.
const WINS = ["AH", "4C", "KD", "6S", "AH", "4C", "KD", "6S"];
const table = (options) => new Game("stick-or-twist", { cards: WINS, ...options });
const NOT_SYNCHRONOUS = {
  code: "invalid_argument",
  message: /cannot be async or return a promise/,
};

test("what a listener throws reaches the caller after every event, and the game goes on", () => {
  for (const thrown of [new RangeError("mine"), undefined]) {
    const game = table();
    const heard = [];
    const stop = game.listen(() => {
      throw thrown;
    });
    game.listen((event) => heard.push(event));
    assert.throws(
      () => game.run("start"),
      (error) => error === thrown,
    );
    assert.deepEqual(heard, table().run("start"));
    stop();
    game.run("play_again");
    assert.equal(game.state.phase, "opening");
  }
});

test("a listener may read its game and play another, but not change its own", () => {
  const game = table();
  const other = new Game("high-or-low");
  const stop = game.listen(() => {
    stop();
    assert.equal(game.clone().state.winner, "player");
    other.run("begin");
    game.run("play_again");
  });
  assert.throws(() => game.run("start"), { code: "in_callback" });
  assert.deepEqual([game.state.phase, other.state.phase], ["over", "betting"]);
});

test("a listener that is added in a command hears nothing until the next", () => {
  const game = table();
  const heard = [];
  const stop = game.listen(() => {
    stop();
    game.listen((event) => heard.push(event.kind));
  });
  play(game, "start", "play_again");
  assert.deepEqual(heard, ["table_cleared", "phase_changed"]);
});

test("an async listener or repository is refused at once", () => {
  assert.throws(() => table().listen(async () => {}), NOT_SYNCHRONOUS);
  for (const change of [{ async add() {} }, { async records() {} }, { async *records() {} }]) {
    assert.throws(() => table({ repository: { ...ledger(), ...change } }), NOT_SYNCHRONOUS);
  }
});

test("one that returns a promise is refused when it does, and the score is kept", () => {
  const promise = () => Promise.resolve([]);
  const game = table({ repository: { add: promise, records: promise } });
  assert.throws(() => game.run("scores"), NOT_SYNCHRONOUS);
  assert.throws(() => game.run("start"), NOT_SYNCHRONOUS);
  assert.equal(game.unsaved.length, 1);
  game.listen(promise);
  assert.throws(() => game.run("play_again"), NOT_SYNCHRONOUS);
});

test("an add that returned a promise is not asked again, since it may have stored the score", () => {
  const sent = [];
  const repository = { add: (record) => Promise.resolve(sent.push(record)), records: () => [] };
  const game = new Game("high-or-low", { repository });
  game.run("begin");
  assert.throws(() => game.leave(), NOT_SYNCHRONOUS);
  assert.throws(() => game.storeScores(), NOT_SYNCHRONOUS);
  assert.equal(sent.length, 1);
  assert.deepEqual(game.unsaved, sent);
});

test("a record says who, when and how much", () => {
  const repository = ledger();
  const options = { cards: ["7S", "KS"], maxBet: 200, player: "Ada", history: true, repository };
  const game = new Game("high-or-low", options);
  play(game, "begin", "bet 100", "higher");
  assert.ok(game.leave().some((event) => event.kind === "score_recorded"));
  const [{ id, time, history, ...record }] = JSON.parse(JSON.stringify(repository.rows));
  assert.deepEqual(record, {
    kind: "high_score",
    value: 700,
    player: "Ada",
    station: null,
    rules: "max-bet=200",
    starting_balance: 500,
    final_balance: 700,
    wagered: 100,
    practice: true,
  });
  assert.match(id, /^[0-9a-f]{32}$/);
  assert.ok(Math.abs(Date.parse(time) - Date.now()) < 600_000, time);
  assert.equal(Game.replay(history).step().command, "begin");
});

test("a refused score reaches the caller, outlives a save, and is stored once", () => {
  const full = new Error("The disk is full.");
  const refuse = () => {
    throw full;
  };
  const game = table({ player: "Ada", repository: { ...ledger(), add: refuse } });
  const heard = [];
  game.listen((event) => heard.push(event));
  assert.throws(() => game.run("start"), full);
  assert.deepEqual(heard.at(-2), { kind: "score_unsaved", message: "The disk is full." });
  assert.throws(() => game.storeScores(), full);
  game.player = null;

  const repository = ledger();
  const twin = Game.load(game.save(), { repository });
  twin.storeScores();
  twin.storeScores();
  assert.deepEqual([repository.rows, twin.unsaved], [game.unsaved, []]);
  assert.equal(repository.rows[0].player, "Ada");
});

test("a repository may use the package while it adds and lists", () => {
  const seen = [];
  const repository = {
    add: (record) => seen.push(summarize([record]).wins, game.clone().state.winner),
    *records() {
      const inner = table({ repository: ledger() });
      inner.run("start");
      yield* inner.repository.rows;
    },
  };
  const game = table({ repository });
  const events = play(game, "start", "play_again", "scores");
  assert.deepEqual(seen, [{ player: 1, computer: 0 }, "player"]);
  assert.deepEqual(events.at(-1), { kind: "wins_reported", player: 1, computer: 0 });
});

test("records are summarized, and a bad one is named", () => {
  const scores = [500, 700, 1200].map((value) => ({ kind: "high_score", value }));
  assert.deepEqual(summarize([...scores, { kind: "win", value: "computer" }]), {
    high_scores: { count: 3, highest: 1200, average: 800, lowest: 500 },
    wins: { player: 0, computer: 1 },
    practice_left_out: 0,
    of_practice: { high_scores: false, wins: false },
  });
  assert.equal(summarize([]).high_scores.highest, null);
  for (const [records, message] of [
    [undefined, /iterable, not undefined/],
    [[null], /kind is "high_score" or "win"/],
    [[{ kind: "win", value: 1 }], /"player" or "computer", not 1/],
    [[{ kind: "high_score", value: "700" }], /whole number, not "700"/],
    [[...scores, { kind: "high_score", value: -1 }], /Record 4 .* out of range/],
  ]) {
    assert.throws(() => summarize(records), { name: "CardGamesError", message });
  }
});
