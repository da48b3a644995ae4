import assert from "node:assert/strict";
import test from "node:test";
import { checkBet, Deck, Game, summarize } from "cardgames";
import { ledger, node, play } from "./helpers.mjs";
import * as library from "./node_modules/cardgames/library.js";

test("the library keeps nothing in a global, since each game has a heap of its own", () => {
  const { c } = library;
  const [STACK_BYTES, BELOW_HEAP] = [2 ** 20, 2 ** 21]; // as CMakeLists.txt links it
  const stackTop = (c.emscripten_stack_get_current ?? c.stackSave)();
  const globals = () =>
    library.bytes.slice(0, BELOW_HEAP).fill(0, stackTop - STACK_BYTES, stackTop);
  const before = globals();
  for (const [name, lines] of [
    ["high-or-low", ["begin", "bet 100"]],
    ["stick-or-twist", ["scores", "start"]],
  ]) {
    const game = new Game(name, { seed: 7, history: true, player: "Ada", repository: ledger() });
    play(game, ...lines);
    game.run(game.hint().best);
    game.odds(name === "high-or-low" ? { target: 1000 } : {});
    Game.replay(game.clone().history).step();
    Game.load(game.save()).say("rules");
    game.leave();
    summarize(game.repository.rows, { player: "ada" });
    checkBet(new Deck().draw(), { balance: 500 });
  }
  assert.ok(Buffer.from(before).equals(globals()));
});

test("a loop that never yields does not keep the games that it drops", () => {
  const script = `
    import { Deck, Game } from "cardgames";
    const first = new Game("stick-or-twist", { seed: 1, history: true });
    const used = (games) => {
      for (let made = 0; made < games; made++) {
        const game = made % 2 ? first.clone() : new Game("stick-or-twist", { seed: made });
        game.listen(() => game);
        game.run("start");
        new Deck().draw();
      }
      gc();
      gc();
      const { heapUsed, external } = process.memoryUsage();
      return heapUsed + external;
    };
    const before = used(2000);
    console.log(used(40000) - before);`;
  const growth = Number(node("--expose-gc", "--input-type=module", "--eval", script));
  assert.ok(growth < 1_000_000, `${growth} bytes`);
});

test("games played turn about end as they do alone, however large they grow", () => {
  const seeds = [1, 2, 3, 4, 5];
  const make = (seed) => new Game("high-or-low", { seed, history: true, balance: 1_000_000 });
  const round = (game, number) => {
    play(game, number ? "next" : "begin", "bet 10", "higher");
    game.player = "x".repeat(1 + ((number * 7) % 64));
    if (number % 100 === 0) game.save();
  };
  const rounds = [...Array(1000).keys()];
  const [together, alone] = [seeds.map(make), seeds.map(make)];
  for (const number of rounds) for (const game of together) round(game, number);
  for (const game of alone) for (const number of rounds) round(game, number);
  assert.deepEqual(
    together.map((game) => game.save()),
    alone.map((game) => game.save()),
  );
});

test("the module's memory grows for a long list of cards, and other games are unharmed", () => {
  const small = new Game("high-or-low", { cards: ["7S"] });
  const large = new Game("high-or-low", { cards: Array(100_000).fill("KS") });
  assert.equal(small.run("begin")[1].card, "7S");
  assert.equal(Game.load(large.save()).run("begin")[1].card, "KS");
});
