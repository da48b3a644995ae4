// @ts-check
/** @import * as Api from "./index.js" */
import { allowOnly, invalid, shown, wholeNumber } from "./error.js";
import { Heap } from "./heap.js";
import { c, int32At, result, Status, withMemory, withText, word, written } from "./library.js";

const NO_MAX_BET = 0n;

/**
 * A number is judged as the text that a player would have typed.
 * @param {unknown} bet
 */
export function betText(bet) {
  if (["string", "number", "bigint"].includes(typeof bet)) return String(bet);
  throw invalid(`A bet is a number or a string, not ${shown(bet)}.`);
}

/**
 * A limit may be text, as `game.options` and a form give it.
 * @param {string} what
 * @param {unknown} limit
 */
function limitOf(what, limit) {
  const digits = typeof limit === "string" && /^\d+$/.test(limit);
  return wholeNumber(what, digits ? Number(limit) : limit);
}

/** @type {typeof Api.formatDollars} */
export function formatDollars(dollars) {
  return new Heap().use(() => written(c.cg_format_dollars, wholeNumber("An amount", dollars)));
}

/** @type {typeof Api.checkBet} */
export function checkBet(bet, table) {
  allowOnly(table, ["balance", "minBet", "maxBet"]);
  const { balance, minBet = 10, maxBet = "none" } = table;
  const least = limitOf("minBet", minBet);
  const most = maxBet === "none" ? NO_MAX_BET : limitOf("maxBet", maxBet);
  return new Heap().use(() => {
    const validator = result(c.cg_bet_validator_new);
    if (
      (most === NO_MAX_BET && maxBet !== "none") ||
      c.cg_bet_validator_set_limits(validator, least, most) !== Status.OK
    ) {
      throw invalid(`A table cannot have minBet ${minBet} and maxBet ${maxBet}.`);
    }
    const dollars = wholeNumber("balance", balance);
    const verdict = withMemory(4, (out) => {
      withText(betText(bet), (text, length) =>
        c.cg_bet_validator_check_text(validator, text, length, dollars, out, 0),
      );
      return int32At(out);
    });
    if (!verdict) throw invalid(`balance must be from 0 to the bank limit, not ${balance}.`);
    return {
      verdict: word(c.cg_verdict_name(verdict)),
      message: written(c.cg_bet_validator_say, validator, verdict),
    };
  });
}
