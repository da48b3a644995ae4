// @ts-check
export { checkBet, formatDollars } from "./bet.js";
export { cardSvg, describeCard } from "./card.js";
export { Deck } from "./deck.js";
export { CardGamesError } from "./error.js";
export { Game, titles } from "./game.js";
export { summarize } from "./scores.js";
export { verify } from "./verify.js";
