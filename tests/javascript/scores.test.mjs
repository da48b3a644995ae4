// Every real game is one record, and every figure is worked from the records by one rule.
import assert from "node:assert/strict";
import test from "node:test";
import { Game, summarize } from "cardgames";
import { ledger, play } from "./helpers.mjs";

const win = (value, more) => ({ kind: "win", value, ...more });
const score = (value, more) => ({ kind: "high_score", value, ...more });

function realHand(options) {
  for (;;) {
    const game = new Game("stick-or-twist", { ...options, repository: ledger() });
    game.run("start");
    if (game.state.phase === "playing") return game;
  }
}

test("a game and its saves, made with no repository, are one record however each ends", () => {
  const first = new Game("high-or-low");
  first.run("begin");
  const save = first.save();
  const repository = (first.repository = ledger());
  const copies = [Game.load(save, { repository }), first, Game.load(save, { repository })];
  play(first, "bet 10", "higher");
  const repeats = copies.map((game) => game.leave().find((event) => "repeat" in event).repeat);
  assert.deepEqual(repeats, [false, true, true]);
  assert.deepEqual(
    repository.rows.map((row) => row.value),
    [500],
  );
});

test("a game that was never saved is added without reading the records", () => {
  const repository = { ...ledger(), records: () => assert.fail() };
  const game = new Game("high-or-low", { repository });
  game.run("begin");
  game.leave();
  assert.equal(repository.rows.length, 1);
});

test("leaving a real hand is a win for the computer, which replays", () => {
  const game = realHand({ history: true });
  assert.deepEqual(game.leave()[0], { kind: "game_over", reason: "forfeit", winner: "computer" });
  const [{ value, practice, history }, ...others] = game.repository.rows;
  assert.deepEqual([value, practice, others], ["computer", false, []]);
  const replay = Game.replay(history);
  assert.deepEqual([replay.step().command, replay.step().command], ["start", "forfeit"]);
});

test("leaving a practice hand counts for nobody", () => {
  const game = realHand({ practice: true });
  assert.deepEqual([game.practice, realHand().practice], [true, false]);
  game.leave();
  assert.deepEqual(game.repository.rows, []);
});

test("the Scores command counts the named player's games, in any spelling, or everyone's", () => {
  const rows = [
    win("player", { player: "Émile" }),
    win("computer", { player: "éMILE" }),
    win("player", { player: " not a name" }),
  ];
  const game = new Game("stick-or-twist", { repository: { ...ledger(), rows } });
  for (const [name, player, computer] of [
    [null, 2, 1],
    ["émile", 1, 1],
    ["Ada", 0, 0],
  ]) {
    game.player = name;
    assert.deepEqual(game.run("scores"), [{ kind: "wins_reported", player, computer }]);
    assert.equal(game.say("scores"), `Your wins: ${player}. Computer's wins: ${computer}.`);
    assert.deepEqual(summarize(rows, { player: name }).wins, { player, computer });
  }
});

test("practice is left out, unless it is asked for or there is no real game of its kind", () => {
  const rows = [score(9000, { practice: true }), score(600), win("player", { practice: true })];
  assert.deepEqual(summarize(rows), {
    high_scores: { count: 1, highest: 600, average: 600, lowest: 600 },
    wins: { player: 1, computer: 0 },
    practice_left_out: 1,
    of_practice: { high_scores: false, wins: true },
  });
  assert.equal(summarize(rows, { practice: true }).high_scores.highest, 9000);
});

test("an id counts once, with its first result, and a void record not at all", () => {
  const id = "a".repeat(32);
  const rows = [win("computer", { id }), win("player", { id }), win("player", { void: true })];
  assert.deepEqual(summarize([...rows, win("computer", { id: null })]).wins, {
    player: 0,
    computer: 2,
  });
});
