// Only compiled. Each expected error is a mistake that the types must catch.
import { CardGamesError, checkBet, Deck, describeCard, Game, summarize, titles } from "cardgames";
import { cardSvg, formatDollars, verify } from "cardgames";
import type { Card, GameName, Repository, ScoreRecord } from "cardgames";

const rows: ScoreRecord[] = [];
const repository: Repository = { add: (record) => rows.push(record), records: () => rows };
const game = new Game("high-or-low", { cards: ["7S", "KS"], maxBet: 100, repository });
const dealt: Card[] = [];
game.listen((event) => event.kind === "card_dealt" && dealt.push(event.card));
try {
  game.run("bet", "15");
} catch (error) {
  if (error instanceof CardGamesError && error.verdict === "not_multiple") game.run("bet", 20);
}

const twin = Game.load<"stick-or-twist">(new Game("stick-or-twist", { seed: 7n }).save());
twin.run(twin.hint().best);
for (const name of Object.keys(titles) as GameName[]) {
  const any = new Game(name, { history: true });
  any.run(any.state.commands[0]);
  for (const option of Object.values(any.options)) option.suggestions.includes(option.value);
}

export const numbers: number[] = [
  game.state.balance,
  game.state.pays?.higher ?? 0,
  twin.clone().state.computer.total,
  summarize(rows, { player: "Ada", practice: true }).practice_left_out,
  game.odds({ stake: 10, target: 1000 }).whole_game?.best_reach ?? game.odds().sharp_return,
  twin.odds({ policy: "stick-at-17" }).chart[0].player,
];
export const words: string[] = [
  game.options.maxBet.allowed,
  game.labels.figures[0].label,
  cardSvg(game.state.left),
  formatDollars(game.state.bet),
  ...(await verify("", { commitment: "" })).moves,
  game.sentences("prompt")[0].key,
  describeCard(new Deck({ suits: 1 }).draw()).label,
  checkBet("50", { balance: 500, maxBet: game.options.maxBet.value }).message,
];

// @ts-expect-error
new Game("poker");
// @ts-expect-error
new Game("stick-or-twist", { maxBet: 100 });
// @ts-expect-error
game.run("twist");
// @ts-expect-error
twin.state.balance;
// @ts-expect-error
twin.odds({ stake: 10 });
// @ts-expect-error
twin.options.maxBet;
// @ts-expect-error
game.listen((event) => event.card);
// @ts-expect-error
game.repository = { add() {}, records: async () => rows };
