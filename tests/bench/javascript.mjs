// A hint in the JavaScript package, against the same sources built with -Os.
// Usage: node tests/bench/javascript.mjs BUILDS_DIR
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import process from "node:process";
import { fileURLToPath, pathToFileURL } from "node:url";

const BUILD = fileURLToPath(new URL("../../bindings/javascript/build.sh", import.meta.url));
const HANDS = 300;
const TARGET = 4;
const MOST_BYTES = 197_072;

async function build(folder, ...options) {
  const out = resolve(process.argv[2], folder);
  const built = execFileSync(BUILD, [out, ...options], { encoding: "utf8" }).trim();
  const { Game } = await import(pathToFileURL(join(built, "index.js")));
  const games = Array.from({ length: HANDS }, (_, seed) => new Game("stick-or-twist", { seed }));
  for (const game of games) game.run("start");
  const due = games.filter((game) => game.state.phase === "playing");
  return { due, bytes: statSync(join(out, "module.wasm")).size, microseconds: Infinity };
}

const usual = await build("javascript");
const small = await build("javascript-Os", "-DCMAKE_BUILD_TYPE=MinSizeRel");
for (let round = 0; round < 15; round++) {
  for (const each of [usual, small]) {
    const start = process.cpuUsage();
    for (const game of each.due) game.hint();
    const mean = process.cpuUsage(start).user / each.due.length;
    each.microseconds = Math.min(each.microseconds, mean);
  }
}
for (const [name, { microseconds, bytes }] of Object.entries({ "-O2": usual, "-Os": small })) {
  console.log(
    `${name}: ${microseconds.toFixed(0)} us for a first hint, in a module of ${bytes} bytes`,
  );
}
const ratio = small.microseconds / usual.microseconds;
const met = ratio >= TARGET && usual.bytes <= MOST_BYTES;
console.log(
  `${ratio.toFixed(1)} times as fast (target ${TARGET}, in ${MOST_BYTES} bytes): ${met ? "met" : "MISSED"}`,
);
