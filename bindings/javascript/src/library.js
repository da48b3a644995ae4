// @ts-check
// The WebAssembly module, and C's calling conventions: strings, out-parameters and statuses.
import binary from "./binary.js";
import { CardGamesError, invalid, shown } from "./error.js";

// The numbers are fixed by the public headers.
export const Status = { OK: 0, NOT_AVAILABLE: 3, IO_ERROR: 8 };

/**
 * @typedef {object} Callbacks What answers the library during one call into it.
 * @property {(event: number) => void} [hear]
 * @property {(record: number, error: number) => number} add
 * @property {(sink: number, error: number) => number} visit
 * @property {(id: number, found: number, error: number) => number} hasId
 */

/** @type {Callbacks} */
let callbacks;

const PAGE_BYTES = 65536;
const WASI_REALTIME = 0;

/** @type {Record<string, Record<string, (...values: any[]) => unknown>>} */
const imports = {
  env: {
    js_hear: (event) => callbacks.hear?.(event),
    js_add: (_, record, error) => callbacks.add(record, error),
    js_visit: (_, sink, error) => callbacks.visit(sink, error),
    js_has_id: (_, id, found, error) => callbacks.hasId(id, found, error),
    js_reach(end) {
      const missing = (end >>> 0) - bytes.length;
      if (missing <= 0) return true;
      try {
        memory.grow(Math.ceil(missing / PAGE_BYTES));
      } catch {
        return false;
      }
      lookAtMemory();
      return true;
    },
    js_entropy(start, size) {
      try {
        crypto.getRandomValues(bytes.subarray(start, start + size));
        return 0;
      } catch {
        return -1;
      }
    },
  },
  wasi_snapshot_preview1: {
    clock_time_get(clock, _, nanoseconds) {
      const milliseconds = clock === WASI_REALTIME ? Date.now() : Math.floor(performance.now());
      view.setBigInt64(nanoseconds, BigInt(milliseconds) * 1_000_000n, true);
      return 0;
    },
  },
};

const module = new WebAssembly.Module(Uint8Array.from(atob(binary), (byte) => byte.charCodeAt(0)));
// The C library brings in more, for threads and plug-ins, which nothing in this package reaches.
for (const { module: source, name } of WebAssembly.Module.imports(module)) {
  imports[source][name] ??= () => {
    throw new Error(`${name} is not available in WebAssembly.`);
  };
}
const { exports } = new WebAssembly.Instance(module, imports);
const memory = /** @type {WebAssembly.Memory} */ (exports.memory);

/** The C functions. An `int64_t` is a BigInt, and all else a number. */
export const c = /** @type {Record<string, (...values: (number | bigint)[]) => any>} */ (exports);

/** @type {Uint8Array<ArrayBuffer>} */
export let bytes;
/** @type {DataView} */
export let view;

function lookAtMemory() {
  bytes = new Uint8Array(memory.buffer);
  view = new DataView(memory.buffer);
}

lookAtMemory();
c._initialize();

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * @template T
 * @param {Callbacks} answers
 * @param {() => T} call
 */
export function withCallbacks(answers, call) {
  const outer = callbacks;
  callbacks = answers;
  try {
    return call();
  } finally {
    callbacks = outer;
  }
}

/** @param {number} pointer */
export function text(pointer) {
  return decoder.decode(bytes.subarray(pointer, bytes.indexOf(0, pointer)));
}

/** @param {number} pointer */
export function textOrNull(pointer) {
  return pointer ? text(pointer) : null;
}

/** @type {Map<number, string>} */
const words = new Map();

/**
 * A static string, such as a name, which is decoded only once. An empty one gives null.
 * @param {number} pointer
 * @returns {any} The types in index.d.ts say which words can come.
 */
export function word(pointer) {
  if (!words.has(pointer)) words.set(pointer, text(pointer));
  return words.get(pointer) || null;
}

/**
 * What one of the library's `_at` functions lists.
 * @param {(index: number) => number} at
 */
export function listed(at) {
  const items = [];
  for (let item; (item = at(items.length));) items.push(item);
  return items;
}

/** @param {number} pointer */
export const int32At = (pointer) => view.getInt32(pointer, true);
/** @param {number} pointer */
export const int64At = (pointer) => Number(view.getBigInt64(pointer, true));
/** @param {number} pointer */
export const doubleAt = (pointer) => view.getFloat64(pointer, true);

/**
 * Lends `use` some zeroed memory.
 * @template T
 * @param {number} size
 * @param {(pointer: number) => T} use
 */
export function withMemory(size, use) {
  const pointer = c.malloc(size);
  if (!pointer) throw new CardGamesError("out_of_memory", "There is not enough memory.");
  bytes.fill(0, pointer, pointer + size);
  try {
    return use(pointer);
  } finally {
    c.free(pointer);
  }
}

/**
 * Lends `use` some text and its length in bytes.
 * @template T
 * @param {string} string
 * @param {(pointer: number, length: number) => T} use
 */
export function withText(string, use) {
  const encoded = encoder.encode(string);
  return withMemory(encoded.length + 1, (pointer) => {
    bytes.set(encoded, pointer);
    return use(pointer, encoded.length);
  });
}

/**
 * Like withText(), for a caller's value that must reach C whole with no length beside it.
 * @template T
 * @param {string} what
 * @param {unknown} value
 * @param {(pointer: number) => T} use
 */
export function withName(what, value, use) {
  if (typeof value !== "string" || /[\0\p{Surrogate}]/u.test(value)) {
    throw invalid(`${what} must be plain text, not ${shown(value)}.`);
  }
  return withText(value, use);
}

/**
 * Throws unless `call`, which is given a `cg_error **`, succeeds.
 * @param {(error: number) => number} call
 */
export function check(call) {
  withMemory(4, (slot) => {
    const status = call(slot);
    if (status === Status.OK) return;
    const error = int32At(slot);
    const message = text(error ? c.cg_error_get_message(error) : c.cg_status_message(status));
    c.cg_error_free(error);
    throw new CardGamesError(word(c.cg_status_name(status)), message);
  });
}

/**
 * The handle or number that `call` writes to its out-parameter.
 * @param {(out: number, error: number) => number} call
 */
export function result(call) {
  return withMemory(4, (slot) => {
    check((error) => call(slot, error));
    return int32At(slot);
  });
}

/**
 * Calls a function whose last parameters are outputs, and reads each with its own reader.
 * @param {Record<string, (pointer: number) => any>} readers
 * @param {(...values: any[]) => number} call
 * @param {(number | bigint)[]} inputs
 */
export function outputs(readers, call, ...inputs) {
  const names = Object.keys(readers);
  return withMemory(8 * names.length, (start) => {
    const slots = names.map((_, index) => start + 8 * index);
    check(() => call(...inputs, ...slots));
    return Object.fromEntries(names.map((name, index) => [name, readers[name](slots[index])]));
  });
}

/**
 * The handle that one of the library's loaders makes.
 * @param {string} what
 * @param {unknown} saved
 * @param {(out: number, text: number, length: number, error: number) => number} load
 */
export function loaded(what, saved, load) {
  if (typeof saved !== "string") throw invalid(`${what} must be a string, not ${shown(saved)}.`);
  return withText(saved, (start, length) =>
    result((out, error) => load(out, start, length, error)),
  );
}

const USUAL_TEXT_BYTES = 512;

/**
 * The text from a function whose last parameters are a buffer, its size and the size needed.
 * @param {(...values: any[]) => number} write
 * @param {(number | bigint)[]} inputs
 */
export function written(write, ...inputs) {
  for (let size = USUAL_TEXT_BYTES; ;) {
    const whole = withMemory(4 + size, (needed) => {
      const status = write(...inputs, needed + 4, size, needed);
      if (status === Status.OK) return text(needed + 4);
      if (int32At(needed) <= size) check(() => status);
      size = int32At(needed);
    });
    if (whole !== undefined) return whole;
  }
}

/** @type {(value: any) => any} Freezes parsed JSON throughout, so that callers can share it. */
export function frozen(value) {
  for (const key in value) if (typeof value[key] === "object") frozen(value[key]);
  return Object.freeze(value);
}
