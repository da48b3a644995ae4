// The package as its consumers meet it: a script, the manual and the types.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import test from "node:test";
import * as cardgames from "cardgames";
import { inCheckout, node, read } from "./helpers.mjs";

test("a first script plays both games", () => {
  assert.equal(node("play.mjs"), "ok\n");
});

test("the manual's examples print what their comments say", () => {
  const blocks = [...read("docs/javascript.md").matchAll(/```js\n(.*?)```/gs)];
  const code = blocks.map((block) => block[1]).join("");
  const promised = [...code.matchAll(/; \/\/ (.*\n)/g)].map((comment) => comment[1]);
  assert.ok(promised.length > 5);
  writeFileSync("manual.mjs", code);
  assert.equal(node("manual.mjs"), promised.join(""));
});

test("a consumer passes tsc --strict, and its mistakes do not", () => {
  const tsc = inCheckout("tools/javascript/node_modules/.bin/tsc");
  const options = "--strict --noEmit --module nodenext --target es2022 consumer.mts".split(" ");
  const { status, stdout } = spawnSync(tsc, options, { encoding: "utf8" });
  assert.deepEqual({ status, stdout }, { status: 0, stdout: "" });
});

test("the types name every export, member, command and option, and no other export", () => {
  const types = readFileSync("node_modules/cardgames/index.d.ts", "utf8");
  const declared = [...types.matchAll(/^export (?:class|function|const) (\w+)/gm)];
  assert.deepEqual(declared.map((match) => match[1]).sort(), Object.keys(cardgames));

  const { Game, Deck, titles } = cardgames;
  const games = Object.keys(titles).map((name) => new Game(name));
  const names = [
    ...[Game, Deck].flatMap((type) => Object.getOwnPropertyNames(type.prototype)),
    ...games.flatMap((game) => [game.name, ...Object.keys(game.options)]),
    ...games.flatMap((game) => game.commands.map((command) => command.name)),
  ];
  const isTyped = (name) => new RegExp(`"${name}"|\\b${name}\\??[:(]`).test(types);
  assert.deepEqual(
    names.filter((name) => !isTyped(name)),
    [],
  );
});

test("the package has the library's version", () => {
  const parts = read("include/cardgames/base.h").matchAll(/CG_VERSION_\w+ (\d+)/g);
  const { version } = JSON.parse(readFileSync("node_modules/cardgames/package.json"));
  assert.equal(version, [...parts].map((part) => part[1]).join("."));
});
