// The player's own record of a game, and the check of the house's history against it.
import { Game, verify } from "./cardgames/index.js";

const LEAVING = ["reset", "forfeit"];

/** The phrase is made only now that the house has committed to its key. */
export function startNotes({ commitment }, name, rules) {
  return { commitment, phrase: crypto.randomUUID(), name, rules, sent: [], shown: [] };
}

/** What the page shows of a state, as text that can be compared. */
export function picture(state) {
  return JSON.stringify({ ...state, commands: undefined, fair: undefined });
}

/** Says how the game was checked, or throws the reason why it fails. */
export async function check(notes, history) {
  const { commitment, phrase } = notes;
  if (!history?.includes(commitment)) throw new Error("The house did not reveal its key.");
  const { game, rules, moves } = await verify(history, { commitment, phrase });
  if (game !== notes.name || rules !== notes.rules) throw new Error("The rules were changed.");

  // A move that got no clear answer may or may not have been made.
  for (const { move, isSure } of notes.sent) {
    if (move === moves[0]) moves.shift();
    else if (isSure) throw new Error(`Your move "${move}" was changed.`);
  }
  const wasEndedForUs = moves.length === 1 && LEAVING.includes(moves[0]);
  if (moves.length > 0 && !wasEndedForUs) throw new Error(`You did not play "${moves[0]}".`);

  const replay = Game.replay(history);
  const pictures = new Set();
  do pictures.add(picture(replay.state));
  while (replay.step());
  if (!notes.shown.every((shown) => pictures.has(shown))) {
    throw new Error("The table that you saw is not the one that the key deals.");
  }
  const passed = "Checked: the last game's cards were fixed before you played.";
  return wasEndedForUs ? `${passed} The house ended it, as it does an idle game.` : passed;
}
