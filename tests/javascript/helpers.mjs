import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

export const inCheckout = (...path) => join(process.env.CARDGAMES_CHECKOUT, ...path);

export const read = (...path) => readFileSync(inCheckout(...path), "utf8");

export const node = (...args) => execFileSync(process.execPath, args, { encoding: "utf8" });

/** The program's replies, as objects. */
export function program(args, lines = []) {
  const options = { input: lines.join("\n"), encoding: "utf8", stdio: "pipe" };
  const output = execFileSync(inCheckout("build/cardgames"), [...args, "--json"], options);
  return output.trim().split("\n").map(JSON.parse);
}

export function play(game, ...lines) {
  return lines.flatMap((line) => game.run(...line.split(" ")));
}

export function ledger() {
  return {
    rows: [],
    add(record) {
      this.rows.push(record);
    },
    records() {
      return this.rows;
    },
  };
}
