// The package beside the program: stored transcripts, deals and saves, and random play.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import test from "node:test";
import { CardGamesError, Deck, Game } from "cardgames";
import { inCheckout, play, program, read } from "./helpers.mjs";

function gameFor([name, ...flags]) {
  const options = {};
  for (let at = 0; at < flags.length; at += 2) {
    const option = flags[at].slice(2).replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
    options[option] = option === "cards" ? flags[at + 1].split(",") : flags[at + 1];
  }
  return new Game(name, options);
}

/** What the program would reply to a line, but for an error's wording. */
function reply(game, line) {
  const [, command, bet] = line.match(/^(\S+) ?(.*)$/);
  const answer = { ok: true, events: [] };
  const stop = game.listen((event) => answer.events.push(event));
  try {
    if (command === "hint") answer.hint = game.hint();
    else game.run(command, bet);
  } catch (error) {
    assert.ok(error instanceof CardGamesError, error);
    Object.assign(answer, { ok: false, error: error.code });
  }
  stop();
  return { ...answer, state: { ...game.state } };
}

for (const file of readdirSync(inCheckout("tests/samples/transcripts"))) {
  test(`the transcript ${file} is what the package does`, () => {
    const [first, greeting, ...lines] = read("tests/samples/transcripts", file).trim().split("\n");
    const game = gameFor(first.replace(" --json", "").split(" ").slice(2));
    assert.deepEqual(game.state, JSON.parse(greeting).state);
    for (let at = 0; at < lines.length; at += 2) {
      const stored = JSON.parse(lines[at + 1]);
      const answer = reply(game, lines[at].slice(2));
      // The transcripts are older than this key.
      assert.equal("pays" in answer.state, answer.state.phase === "guessing");
      delete answer.state.pays;
      delete stored.message;
      assert.deepEqual(answer, stored, lines[at]);
    }
  });
}

const HIGH_OR_LOW = "begin,bet 50,bet 15,bet 10,bet 300,higher,lower,next,hint,higher,lower,reset";
const STICK_OR_TWIST = "start,stick,twist,twist,hint,scores,play_again";

for (const [flags, choices] of [
  ["high-or-low --seed 1", HIGH_OR_LOW],
  ["high-or-low --seed 2 --suits 4 --ties push --house-edge 2.5", HIGH_OR_LOW],
  ["high-or-low --seed 3 --balance 100 --min-bet 20 --max-bet 50", HIGH_OR_LOW],
  ["stick-or-twist --seed 18446744073709551615", STICK_OR_TWIST],
  ["stick-or-twist --seed 4 --computer-cards 1 --computer-draws until-level", STICK_OR_TWIST],
]) {
  test(`random play of ${flags} gets the program's replies exactly`, () => {
    let random = 1;
    const pick = (items) => items[(random = (random * 48271) % 2147483647) % items.length];
    const lines = Array.from({ length: 600 }, () => pick(choices.split(",")));
    const game = gameFor(flags.split(" "));
    const replies = program(flags.split(" "), lines).slice(1);
    assert.equal(replies.length, lines.length);
    replies.forEach((expected, index) => {
      delete expected.message;
      assert.deepEqual(reply(game, lines[index]), expected);
    });
  });
}

test("a seed deals the stored cards", () => {
  const deals = [...read("tests/samples/formats/seeded-deals.txt").matchAll(/^deal .*/gm)];
  assert.ok(deals.length > 0);
  for (const [line] of deals) {
    const [, suits, seed, ...cards] = line.split(" ");
    const deck = new Deck({ suits: Number(suits.at(-1)), seed });
    assert.deepEqual(
      cards.map(() => deck.draw()),
      cards,
    );
  }
});

test("the first release's saves load, however their lines end, and survive another save", () => {
  for (const [type, name] of [
    [Game, "high-or-low"],
    [Game, "stick-or-twist"],
    [Deck, "deck"],
  ]) {
    const save = read(`tests/samples/formats/${name}-v1.txt`);
    const again = type.load(save).save();
    assert.equal(type.load(again).save(), again);
    if (type === Game) assert.ok(save.includes(`phase ${type.load(again).state.phase}\n`));
    else assert.equal(again, save);
    assert.equal(type.load(`\uFEFF${save.replaceAll("\n", "\r\n")}`).save(), again);
  }
});

for (const [flags, question] of [
  ["high-or-low", {}],
  ["high-or-low --suits 4 --house-edge 3", { stake: 10, rounds: 20 }],
  ["high-or-low --suits 4 --max-bet 40", { target: 1000 }],
  ["stick-or-twist --computer-cards 1", {}],
  ["stick-or-twist", { policy: "stick-at-17" }],
]) {
  const asked = Object.entries(question).flatMap(([name, value]) => [`--${name}`, `${value}`]);
  test(`the odds of ${[flags, ...asked].join(" ")} are the program's`, () => {
    const [expected] = program(["odds", ...flags.split(" "), ...asked]);
    assert.deepEqual(gameFor(flags.split(" ")).odds(question), expected);
  });
}

test("a guess pays what the manual's table says", () => {
  const game = new Game("high-or-low", { suits: 4, houseEdge: "2%", cards: ["5H"] });
  play(game, "begin", "bet 100");
  assert.deepEqual(game.state.pays, { higher: 38, lower: 316 });
});
