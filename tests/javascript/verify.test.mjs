// The player's check, on fair games that the program deals.
import assert from "node:assert/strict";
import test from "node:test";
import { Game, verify } from "cardgames";
import { program } from "./helpers.mjs";

const phrase = "Zoë's lucky 🂡";

/** Each game that these lines end, with what its player saw. */
function fairGames(flags, lines, rounds = 1) {
  const script = Array.from({ length: rounds }, () => [`phrase ${phrase}`, ...lines]).flat();
  const games = [];
  let seen;
  program([...flags.split(" "), "--fair"], script)
    .slice(1)
    .forEach(({ ok, events, state }, index) => {
      if (!ok) return;
      if (script[index].startsWith("phrase")) {
        seen = { noted: { commitment: state.fair.commitment, phrase }, moves: [], cards: [] };
        return;
      }
      if (seen.history) return;
      seen.moves.push(script[index]);
      seen.cards.push(
        ...events.filter(({ kind }) => kind === "card_dealt").map(({ card }) => card),
      );
      const over = events.find(({ kind }) => kind === "game_over");
      if (over) games.push(Object.assign(seen, { history: over.history, key: over.key }));
    });
  assert.equal(games.length, rounds);
  return games;
}

const refused = (history, noted) => assert.rejects(verify(history, noted), { code: "bad_format" });
const otherHex = (hex) => hex.slice(0, -1) + (hex.endsWith("0") ? "1" : "0");
const DECK = [..."CDHS"].flatMap((suit) => [..."23456789JQKA", "10"].map((rank) => rank + suit));

for (const [game, flags, rules, lines] of [
  [
    "high-or-low",
    " --suits 4",
    "suits=4",
    ["begin", "bet 50", "higher", "next", "bet 10", "lower", "reset"],
  ],
  ["stick-or-twist", "", "", ["start", "twist", "stick", "play_again"]],
]) {
  test(`fair games of ${game} pass, and give the rules, moves and cards that were played`, async () => {
    for (const { history, noted, moves, cards } of fairGames(game + flags, lines, 50)) {
      assert.deepEqual(await verify(history, noted), { game, rules, moves, cards });
    }
  });

  test(`a game of ${game} fails with any one card changed to any other`, async () => {
    const [{ history, noted, cards }] = fairGames(game + flags, lines);
    const spots = [...history.matchAll(/(?<= )(10|[2-9JQKA])[CDHS]\b/g)];
    assert.equal(spots.length, cards.length);
    for (const { 0: card, index } of spots) {
      for (const other of DECK.filter((each) => each !== card)) {
        await refused(history.slice(0, index) + other + history.slice(index + card.length), noted);
      }
    }
  });

  test(`a game of ${game} fails with another phrase, key or commitment`, async () => {
    const [{ history, noted, key }] = fairGames(game + flags, lines);
    const { commitment } = noted;
    await refused(history, { commitment, phrase: `${phrase}!` });
    await refused(history, { commitment });
    await refused(history.replace(phrase, "lucky"), noted);
    await refused(history.replace(key, otherHex(key)), noted);
    await refused(history, { commitment: otherHex(commitment), phrase });
    const forged = { commitment: otherHex(commitment), phrase };
    await refused(history.replace(commitment, forged.commitment), forged);
  });

  test(`a game of ${game} fails when it is cut short, or loses any line`, async () => {
    const [{ history, noted }] = fairGames(game + flags, lines);
    const all = history.trim().split("\n");
    const lastMove = all.findLastIndex((line) => /^(start|twist|stick|reset)\b/.test(line));
    assert.ok(lastMove > 0);
    await refused(all.toSpliced(lastMove, 1).join("\n"), noted);
    for (let count = 0; count < all.length - 1; count++) {
      await refused(all.slice(0, count).join("\n"), noted);
      await refused([...all.slice(0, count), "end"].join("\n"), noted);
    }
  });
}

test("a game with no proof fails, and a check needs a commitment", async () => {
  const game = new Game("high-or-low", { history: true });
  game.run("begin");
  game.leave();
  await refused(game.history, { commitment: "0".repeat(64) });
  for (const noted of [
    undefined,
    {},
    { commitment: "abc" },
    { commitment: "0".repeat(64), frase: "" },
  ]) {
    await assert.rejects(verify(game.history, noted), { code: "invalid_argument" });
  }
});

test("without WebCrypto the check says what it needs, and passes nothing", async (context) => {
  const [{ history, noted }] = fairGames("high-or-low", ["begin", "reset"]);
  context.mock.getter(globalThis, "crypto", () => ({}));
  await assert.rejects(verify(history, noted), { code: "unsupported", message: /HTTPS/ });
});
