// @ts-check
// Records, and the library's custom repository over a caller's object.
/** @import * as Api from "./index.js" */
/** @import { Callbacks } from "./library.js" */
import {
  allowOnly,
  comesLater,
  invalid,
  notSynchronous,
  refusePromise,
  requireSynchronous,
  shown,
  wholeNumber,
} from "./error.js";
import { Heap } from "./heap.js";
import {
  bytes,
  c,
  check,
  doubleAt,
  int64At,
  outputs,
  result,
  Status,
  text,
  textOrNull,
  withCallbacks,
  withName,
  withText,
  word,
} from "./library.js";

// The numbers are fixed by the public headers.
const Kind = { high_score: 1, win: 2 };
const Side = { player: 1, computer: 2 };
const Field = { player: 2, practice: 8, wagered: 10, void: 11 };

/**
 * @param {number} record
 * @returns {Api.ScoreRecord}
 */
export function recordOf(record) {
  const kind = word(c.cg_record_kind_name(c.cg_record_get_kind(record)));
  const value = Number(c.cg_record_get_value(record));
  /** @type {any} */
  const fields = { kind, value: kind === "win" ? word(c.cg_side_name(value)) : value };
  // The fields after `wagered` are corrections, which a game never makes.
  for (let field = 1; field <= Field.wagered; field++) {
    fields[word(c.cg_field_name(field))] = c.cg_record_has(record, field)
      ? (textOrNull(c.cg_record_get_text(record, field)) ??
        Number(c.cg_record_get_number(record, field)))
      : null;
  }
  fields.time &&= new Date(1000 * fields.time).toISOString().replace(".000", "");
  fields.practice = Boolean(fields.practice);
  return fields;
}

/** @param {Api.Score} score */
function valueOf(score) {
  if (score?.kind === "high_score") return wholeNumber("A high score", score.value);
  if (score?.kind !== "win") {
    throw invalid(`A record's kind is "high_score" or "win", not ${shown(Object(score).kind)}.`);
  }
  if (Object.hasOwn(Side, score.value)) return BigInt(Side[score.value]);
  throw invalid(`A win's value is "player" or "computer", not ${shown(score.value)}.`);
}

/** @type {(sink: number, score: Api.Score) => boolean} Whether the sink wants more. */
function put(sink, score) {
  const value = valueOf(score);
  const { kind, player, practice } = score;
  if (!player && !practice && !score.void) return c.cg_sink_put(sink, Kind[kind], value, 0n);
  const record = result((out, error) => c.cg_record_new(out, Kind[kind], value, error));
  c.cg_record_set_number(record, Field.practice, practice ? 1n : 0n, 0);
  c.cg_record_set_number(record, Field.void, score.void ? 1n : 0n, 0);
  // An illegal name can match no player, so a refusal here just leaves the record unnamed.
  if (typeof player === "string") {
    withText(player, (name) => c.cg_record_set_text(record, Field.player, name, 0));
  }
  const wantsMore = c.cg_sink_put_record(sink, record);
  c.cg_record_free(record);
  return wantsMore;
}

/** @param {Partial<Api.Repository> | null} repository */
function recordsIn(repository) {
  const records = repository?.records?.();
  refusePromise("A repository's records", records);
  if (records?.[Symbol.iterator]) return records;
  throw invalid(`Records come in an array or another iterable, not ${shown(records)}.`);
}

/** @param {Api.Repository} repository */
export function requireRepository(repository) {
  requireSynchronous("A repository's add", repository?.add);
  requireSynchronous("A repository's records", repository.records);
}

/** Each `add` that has returned a promise. It may yet store, so it is never called again. */
const promisers = new WeakSet();

/**
 * @param {Api.Repository} repository
 * @param {Api.ScoreRecord} record
 */
function store(repository, record) {
  const { add } = repository;
  if (!promisers.has(add) && !comesLater(add.call(repository, record))) return;
  promisers.add(add);
  throw notSynchronous("A repository's add");
}

/**
 * Whatever the repository throws goes into `failures`, and C sees a status.
 * @param {Partial<Api.Repository> | null} repository
 * @param {unknown[]} failures
 * @param {boolean} mayRepeat Whether to search for a record's id before adding it.
 * @returns {Callbacks}
 */
export function callbacksFor(repository, failures, mayRepeat) {
  /** @type {(error: number, call: () => void) => number} */
  const attempt = (error, call) => {
    try {
      call();
      return Status.OK;
    } catch (failure) {
      failures.push(failure);
      const message = failure instanceof Error ? failure.message : shown(failure);
      return withText(message, (text) => c.cg_error_set(error, Status.IO_ERROR, text));
    }
  };
  return {
    add: (record, error) =>
      attempt(error, () => store(/** @type {Api.Repository} */ (repository), recordOf(record))),
    visit: (sink, error) =>
      attempt(error, () => {
        const ids = new Set();
        for (const score of recordsIn(repository)) {
          if (ids.has(score?.id)) continue;
          if (score?.id) ids.add(score.id);
          if (!put(sink, score)) break;
        }
      }),
    hasId: (id, found, error) =>
      attempt(error, () => {
        const wanted = text(id);
        const isThere = mayRepeat && [...recordsIn(repository)].some((each) => each?.id === wanted);
        bytes[found] = Number(isThere);
      }),
  };
}

/** @param {number} summary */
function figuresOf(summary) {
  const count = Number(c.cg_summary_get_high_score_count(summary));
  const readers = { highest: int64At, average: doubleAt, lowest: int64At };
  const none = { highest: null, average: null, lowest: null };
  const figures = count ? outputs(readers, c.cg_summary_get_high_scores, summary) : none;
  const ofPractice = (/** @type {number} */ kind) => c.cg_summary_is_of_practice(summary, kind) > 0;
  return {
    high_scores: { count, .../** @type {typeof none} */ (figures) },
    wins: {
      player: Number(c.cg_summary_get_wins(summary, Side.player)),
      computer: Number(c.cg_summary_get_wins(summary, Side.computer)),
    },
    practice_left_out: Number(c.cg_summary_get_practice_left_out(summary)),
    of_practice: { high_scores: ofPractice(Kind.high_score), wins: ofPractice(Kind.win) },
  };
}

/** @type {typeof Api.summarize} */
export function summarize(records, filter = {}) {
  allowOnly(filter, ["player", "practice"]);
  /** @type {unknown[]} */
  const failures = [];
  const read = () => {
    const query = result((out) => c.cg_query_new(out, result(c.js_scores_new)));
    c.cg_query_include_practice(query, filter.practice ? 1 : 0);
    /** @param {number} name */
    const match = (name) => check((error) => c.cg_query_match(query, Field.player, name, error));
    if ((filter.player ?? null) !== null) withName("A player's name", filter.player, match);
    return figuresOf(result((summary, error) => c.cg_query_summarize(query, summary, error)));
  };
  try {
    return withCallbacks(callbacksFor({ records: () => records }, failures, false), () =>
      new Heap().use(read),
    );
  } catch (error) {
    throw failures.length > 0 ? failures[0] : error;
  }
}
