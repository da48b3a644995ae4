// @ts-check
// The player's check of a fair game. WebCrypto makes the hashes, and the library judges them.
/** @import * as Api from "./index.js" */
import { allowOnly, CardGamesError } from "./error.js";
import { Game } from "./game.js";
import { Heap } from "./heap.js";
import {
  bytes,
  c,
  check,
  loaded,
  textOrNull,
  withMemory,
  withName,
  withText,
  written,
} from "./library.js";

/** @type {(hexKey: string, phrase: string, words: number) => Promise<ArrayBuffer[]>} */
async function hashesOf(hexKey, phrase, words) {
  const subtle = globalThis.crypto?.subtle;
  if (!subtle) {
    throw new CardGamesError("unsupported", "The check needs WebCrypto: use HTTPS or localhost.");
  }
  const key = Uint8Array.from(hexKey.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  const hmac = await subtle.importKey("raw", key, { name: "HMAC", hash: "SHA-256" }, false, [
    "sign",
  ]);
  const signed = Array.from({ length: words }, (_, index) =>
    subtle.sign("HMAC", hmac, new TextEncoder().encode(`${phrase}:${index}`)),
  );
  return Promise.all([subtle.digest("SHA-256", key), ...signed]);
}

/** @param {string} history */
function playThrough(history) {
  const replay = Game.replay(history);
  /** @type {string[]} */
  const moves = [];
  /** @type {Api.Card[]} */
  const cards = [];
  for (let move; (move = replay.step());) {
    const bet = move.events.find((event) => event.kind === "bet_placed");
    moves.push(bet ? `${move.command} ${bet.amount}` : move.command);
    for (const event of move.events) if (event.kind === "card_dealt") cards.push(event.card);
  }
  return { game: replay.name, moves, cards };
}

/** @type {typeof Api.verify} */
export async function verify(history, noted) {
  allowOnly(noted, ["commitment", "phrase"]);
  const { commitment, phrase = "" } = noted;
  const played = playThrough(history);
  const { key, ownPhrase, rules } = new Heap().use(() => {
    const game = loaded("A history", history, c.cg_game_new_replay);
    return {
      key: textOrNull(c.cg_game_get_key(game)),
      ownPhrase: textOrNull(c.cg_game_get_phrase(game)) ?? "",
      rules: written(c.cg_game_get_rules, game),
    };
  });
  // The spare word is for the one draw in 2^58 that is rejected.
  const hashes = key ? await hashesOf(key, ownPhrase, played.cards.length + 1) : [];
  /** @type {(...texts: number[]) => void} */
  const judge = (...texts) =>
    withMemory(32 * hashes.length, (list) => {
      hashes.forEach((hash, index) => bytes.set(new Uint8Array(hash), list + 32 * index));
      check((error) => c.cg_history_verify_hashed(...texts, list, hashes.length, error));
    });
  new Heap().use(() =>
    withText(history, (text, length) =>
      withName("commitment", commitment, (hex) =>
        withName("phrase", phrase, (words) => judge(text, length, hex, words)),
      ),
    ),
  );
  return { ...played, rules };
}
