// Talks to the server. The seat and the notes are kept for this tab, so a reload loses nothing.
import { titles } from "./cardgames/index.js";
import { check, noteMove, noteTable, startNotes } from "./check.js";
import { byId, drawLeaders, drawTable, layTable, make } from "./view.js";

const DOUBLE_TAP_MS = 300;
const NEED_NO_DEAL = ["scores", "reset", "play_again", "exit"];

const kept = JSON.parse(sessionStorage.getItem("cardgames")) ?? {};
let { seat, notes, verdict } = kept;
let latest; // the last reply
let usesKeyboard = false;

function keep() {
  const player = byId("player").value;
  sessionStorage.setItem("cardgames", JSON.stringify({ seat, notes, verdict, player }));
}

async function ask(path, body) {
  keep();
  const response = await fetch(`api/${path}`, {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": "application/json", Authorization: `Bearer ${seat?.token}` },
    body: JSON.stringify(body),
  }).catch(() => null);
  if (response?.status === 404) await leave();
  if (response?.ok) return response.json();
  const refusal = await response?.json().catch(() => null);
  throw new Error(refusal?.detail ?? "The house did not answer. Try again.");
}

async function checkGame(history) {
  verdict = await check(notes, history).then(
    (text) => ({ passed: true, text }),
    (error) => ({ passed: false, text: `The check failed. ${error.message}` }),
  );
  notes = null;
}

async function leave() {
  if (notes) await checkGame(null);
  seat = notes = null;
}

async function take(reply) {
  latest = reply;
  const { state } = reply;
  const isSameDeal = state.fair.commitment === notes?.commitment;
  if (isSameDeal) noteTable(notes, reply);
  const hasEnded = notes && (!isSameDeal || state.fair.key);
  if (hasEnded) await checkGame(reply.history);
  byId("problem").textContent = reply.message ?? "";
  if (state.commands.length === 0) await leave();
  else if (hasEnded) drawLeaders(await ask("leaders"));
}

async function play(command, text) {
  // The command decides whether checking starts. Going by the house's state would let it opt out.
  if (!notes && !NEED_NO_DEAL.includes(command)) {
    notes = startNotes(latest.state.fair, seat.labels.name, seat.rules);
    noteTable(notes, latest);
  }
  if (notes && latest.state.fair.phrase !== notes.phrase) {
    const request = { version: latest.version, command: "phrase", text: notes.phrase };
    await take(await ask("table", request));
    if (!notes || !latest.ok) return;
  }
  if (notes) noteMove(notes, text ? `${command} ${Number(text)}` : command);
  await take(await ask("table", { version: latest.version, command, text }));
}

async function sitDown() {
  layTable(seat, (command, text) => act(() => play(command, text)));
  await take(await ask("table"));
  if (seat) drawLeaders(await ask("leaders"));
}

/** Does one thing at a time, with the buttons dimmed until a double tap would be over. */
async function act(work) {
  if (document.body.ariaBusy === "true") return;
  document.body.ariaBusy = "true";
  const pause = new Promise((done) => setTimeout(done, DOUBLE_TAP_MS));
  byId("problem").textContent = "";
  await work().catch((error) => (byId("problem").textContent = error.message));
  keep();
  byId("lobby").hidden = Boolean(seat);
  byId("table").hidden = byId("about").hidden = !seat;
  if (!seat) byId("title").textContent = "Card games";
  byId("check").textContent = verdict?.text ?? "";
  byId("check").dataset.passed = verdict?.passed;
  if (seat && latest) drawTable(seat.labels, latest, usesKeyboard);
  await pause;
  document.body.ariaBusy = "false";
}

for (const [name, title] of Object.entries(titles)) {
  const join = async () => {
    seat = await ask("tables", { name, player: byId("player").value.trim() || null });
    await sitDown();
  };
  byId("games").append(make("button", { onclick: () => act(join) }, title));
}
byId("player").value = kept.player ?? "";
addEventListener("keydown", () => (usesKeyboard = true));
addEventListener("pointerdown", () => (usesKeyboard = false));
act(async () => seat && sitDown());
