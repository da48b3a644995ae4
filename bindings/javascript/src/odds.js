// @ts-check
// Exact odds, in the shapes of `cardgames odds --json`.
/** @import { OddsQuestion } from "./index.js" */
import { allowOnly, invalid, shown, wholeNumber } from "./error.js";
import { c, doubleAt, int32At, int64At, outputs, result, withName, word } from "./library.js";

const RANKS = Array.from({ length: 13 }, (_, index) => 2 + index);
const ANY_RANK = 0;
const TOTALS = Array.from({ length: 21 }, (_, total) => total);
const CHOICES = [null, "stick", "twist", "depends"]; // cg_choice

/** @param {number} pointer */
const commandAt = (pointer) => word(c.cg_command_name(int32At(pointer)));

/** @type {(what: string, value: unknown) => bigint} The library takes 0 for none. */
function positive(what, value) {
  if (value === undefined) return 0n;
  if (wholeNumber(what, value) > 0) return wholeNumber(what, value);
  throw invalid(`${what} must be more than 0, not ${value}.`);
}

/** @type {(game: number, stake: bigint, rounds: number, target: bigint) => object} */
function wholeGame(game, stake, rounds, target) {
  const limit = Math.min(rounds, 2 ** 31 - 1); // or it would wrap round to a legal number
  const answer = result((out, error) =>
    c.cg_highlow_whole_game(game, stake, limit, target, 0, 0, out, error),
  );
  const ending = { broke: doubleAt, mean_final_balance: doubleAt };
  const odds = { rounds, ...outputs(ending, c.cg_whole_game_get_ending, answer) };
  if (!target) return odds;
  const move = { bet: int64At, guess: commandAt, best_reach: doubleAt };
  return {
    ...odds,
    target: Number(target),
    ...outputs({ reach: doubleAt, best_reach: doubleAt }, c.cg_whole_game_get_reach, answer),
    first_moves: RANKS.map((left) => ({
      rank: word(c.cg_rank_name(left)),
      ...outputs(move, c.cg_whole_game_get_first_move, answer, left),
    })),
  };
}

/** @type {(game: number, question: OddsQuestion["high-or-low"]) => object} */
function highOrLow(game, question) {
  allowOnly(question, ["stake", "rounds", "target"]);
  const stake = positive("stake", question.stake);
  const target = positive("target", question.target);
  const rounds = Number(positive("rounds", question.rounds)) || (target ? 100 : 0);
  if (c.cg_highlow_stake_odds(game, ANY_RANK, stake, 0, 0)) {
    throw invalid(`stake must be a multiple of 10, up to the bank limit, not ${stake}.`);
  }
  /** @param {number} left */
  const returns = (left) => ({
    ...outputs(
      { stake: int64At, expected_return: doubleAt },
      c.cg_highlow_stake_odds,
      game,
      left,
      stake,
    ),
    ...outputs({ sharp_return: doubleAt }, c.cg_highlow_sharp_odds, game, left, stake),
  });
  const guesses = { best: commandAt, higher: doubleAt, lower: doubleAt, unused: doubleAt };
  const left_cards = RANKS.map((left) => {
    const { best, higher, lower } = outputs(guesses, c.cg_highlow_rank_odds, game, left);
    const { expected_return, sharp_return } = returns(left);
    const rank = word(c.cg_rank_name(left));
    return { rank, best, win_probability: { higher, lower }, expected_return, sharp_return };
  });
  const round = outputs({ chance: doubleAt, unused: doubleAt }, c.cg_highlow_odds, game);
  const odds = { policy: "best", win_probability: round.chance, ...returns(ANY_RANK), left_cards };
  return rounds ? { ...odds, whole_game: wholeGame(game, stake, rounds, target) } : odds;
}

/** @type {(game: number, question: OddsQuestion["stick-or-twist"]) => object} */
function stickOrTwist(game, question) {
  allowOnly(question, ["policy"]);
  const { policy = "best" } = question;
  const given = result((out) => {
    if (!withName("policy", policy, (name) => c.cg_policy_parse(out, name))) return 0;
    throw invalid(`policy must be "best" or such as "stick-at-17", not ${shown(policy)}.`);
  });
  const worked = result((out) => c.cg_sticktwist_chart(game, given, out));
  const chart = TOTALS.flatMap((player) =>
    TOTALS.flatMap((computer) => {
      const move = CHOICES[c.cg_policy_get_choice(worked, player, computer)];
      return move ? [{ player, computer, move }] : [];
    }),
  );
  const chance = outputs({ win_probability: doubleAt }, c.cg_sticktwist_odds, game, given);
  return { policy, ...chance, chart };
}

/** @type {(game: number, question: object) => any} Frees nothing: run it on a throwaway heap. */
export function oddsOf(game, question) {
  const name = word(c.cg_game_get_name(game));
  return { game: name, ...(name === "high-or-low" ? highOrLow : stickOrTwist)(game, question) };
}
