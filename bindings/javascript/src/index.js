// @ts-check
export { checkBet } from "./bet.js";
export { describeCard } from "./card.js";
export { Deck } from "./deck.js";
export { CardGamesError } from "./error.js";
export { Game, titles } from "./game.js";
export { summarize } from "./scores.js";
