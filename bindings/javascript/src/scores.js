// @ts-check
// Records, and the library's custom repository over a caller's object.
/** @import * as Api from "./index.js" */
/** @import { Callbacks } from "./library.js" */
import {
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
  c,
  doubleAt,
  int64At,
  result,
  Side,
  Status,
  textOrNull,
  withCallbacks,
  withMemory,
  withText,
  word,
} from "./library.js";

const Kind = { high_score: 1, win: 2 };
const TIME_UNKNOWN = 0n;

/**
 * @param {number} record
 * @returns {Api.ScoreRecord}
 */
export function recordOf(record) {
  const kind = word(c.cg_record_kind_name(c.cg_record_get_kind(record)));
  const value = Number(c.cg_record_get_value(record));
  /** @type {any} */
  const fields = { kind, value: kind === "win" ? word(c.cg_side_name(value)) : value };
  for (let field = 1, name; (name = word(c.cg_field_name(field))); field++) {
    fields[name] = c.cg_record_has(record, field)
      ? (textOrNull(c.cg_record_get_text(record, field)) ??
        Number(c.cg_record_get_number(record, field)))
      : null;
  }
  fields.time &&= new Date(1000 * fields.time).toISOString().replace(".000", "");
  fields.practice = Boolean(fields.practice);
  return fields;
}

/**
 * @param {number} sink
 * @param {Api.Score} record
 * @returns {boolean} Whether the sink wants more.
 */
function put(sink, record) {
  if (record?.kind === "high_score") {
    const score = wholeNumber("A high score", record.value);
    return c.cg_sink_put(sink, Kind.high_score, score, TIME_UNKNOWN);
  }
  if (record?.kind !== "win") {
    throw invalid(`A record's kind is "high_score" or "win", not ${shown(Object(record).kind)}.`);
  }
  if (!Object.hasOwn(Side, record.value)) {
    throw invalid(`A win's value is "player" or "computer", not ${shown(record.value)}.`);
  }
  return c.cg_sink_put(sink, Kind.win, BigInt(Side[record.value]), TIME_UNKNOWN);
}

/** @param {Api.Repository} repository */
export function requireRepository(repository) {
  requireSynchronous("A repository's add", repository?.add);
  requireSynchronous("A repository's records", repository.records);
}

/** Each `add` that has returned a promise. It may yet store, so a retry would double the score. */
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
 * @returns {Callbacks}
 */
export function callbacksFor(repository, failures) {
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
        const records = repository?.records?.();
        refusePromise("A repository's records", records);
        if (!records?.[Symbol.iterator]) {
          throw invalid(`Records come in an array or another iterable, not ${shown(records)}.`);
        }
        for (const record of records) if (!put(sink, record)) break;
      }),
  };
}

/** @param {number} summary */
function figuresOf(summary) {
  const count = Number(c.cg_summary_get_high_score_count(summary));
  const figures = withMemory(24, (highest) => {
    const [average, lowest] = [highest + 8, highest + 16];
    return c.cg_summary_get_high_scores(summary, highest, average, lowest) === Status.OK
      ? { highest: int64At(highest), average: doubleAt(average), lowest: int64At(lowest) }
      : { highest: null, average: null, lowest: null };
  });
  return {
    high_scores: { count, ...figures },
    wins: {
      player: Number(c.cg_summary_get_wins(summary, Side.player)),
      computer: Number(c.cg_summary_get_wins(summary, Side.computer)),
    },
  };
}

/** @type {typeof Api.summarize} */
export function summarize(records) {
  /** @type {unknown[]} */
  const failures = [];
  const read = () => {
    const scores = result(c.js_scores_new);
    return figuresOf(result((summary, error) => c.cg_scores_summarize(scores, summary, error)));
  };
  try {
    return withCallbacks(callbacksFor({ records: () => records }, failures), () =>
      new Heap().use(read),
    );
  } catch (error) {
    throw failures.length > 0 ? failures[0] : error;
  }
}
