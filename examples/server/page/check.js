// The player's own record of a game, and the check of the house's history against it.
import { Game, verify } from "./cardgames/index.js";

const LEAVING = ["reset", "forfeit"];
// The house knows the cards, so it must not be free to end a game that it would lose.
const LEAST_IDLE_MINUTES = 25;

/** What the page shows of a table, as text that can be compared. */
function picture(state, result) {
  return JSON.stringify({ ...state, commands: undefined, fair: undefined, result });
}

/** The phrase is made only now that the house has committed to its key. */
export function startNotes({ commitment }, name, rules) {
  return { commitment, phrase: crypto.randomUUID(), name, rules, turns: [] };
}

/** Every move changes the table, so each new table starts a turn. */
export function noteTable({ turns }, { state, says }) {
  const shown = picture(state, says.result);
  if (shown !== turns.at(-1)?.shown) turns.push({ shown, sent: [] });
}

/** A turn may hold several moves: after a lost answer, the house may have made any one of them. */
export function noteMove({ turns }, move) {
  const turn = turns.at(-1);
  turn.sent.push(move);
  turn.firstSentAt ??= Date.now();
}

/** Says how the game was checked, or throws the reason why it fails. */
export async function check({ commitment, phrase, turns, ...seat }, history) {
  if (!history?.includes(commitment)) throw new Error("The house did not reveal its key.");
  const { game, rules, moves } = await verify(history, { commitment, phrase });
  if (game !== seat.name || rules !== seat.rules) throw new Error("The rules were changed.");

  const replay = Game.replay(history);
  for (const { shown } of turns) {
    if (shown !== picture(replay.state, replay.say("result"))) {
      throw new Error("The table that you saw is not the one that the key deals.");
    }
    replay.step();
  }

  const passed = "Checked: the last game's cards were fixed before you played.";
  const unsent = moves.findIndex((move, index) => !turns[index]?.sent.includes(move));
  if (unsent < 0) return passed;
  if (!LEAVING.includes(moves[unsent])) throw new Error(`You did not play "${moves[unsent]}".`);
  const idleMinutes = (Date.now() - turns[unsent - 1].firstSentAt) / 60_000;
  if (idleMinutes >= LEAST_IDLE_MINUTES) return `${passed} The house ended it, since it was idle.`;
  throw new Error("The house ended a game that you were playing.");
}
