// Draws any game from its labels and its state. No text is ever inserted as HTML.
import { cardSvg, describeCard, formatDollars } from "./cardgames/index.js";

export const byId = (id) => document.getElementById(id);

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function drawPlace({ name, label }, state) {
  const { cards = [state[name]].filter(Boolean), total } = state[name] ?? {};
  const images = cards.map((card) =>
    make("img", {
      src: `data:image/svg+xml,${encodeURIComponent(cardSvg(card))}`,
      alt: describeCard(card).label,
    }),
  );
  return make(
    "div",
    { className: total === undefined ? "" : "whole-row" },
    make("h2", {}, total ? `${label}: ${total}` : label),
    make("div", { className: "cards" }, ...images),
  );
}

/** Makes a form for each command, which `drawTable` shows while it is legal. */
export function layTable({ labels, rules, description }, run) {
  byId("title").textContent = labels.title;
  byId("description").textContent = description;
  byId("rules").textContent = rules || "the usual ones";
  const forms = labels.commands.map(({ name, label, help, takes_text }) => {
    const field = make("input", { inputMode: "numeric", ariaLabel: help, value: "50" });
    const button = make("button", { title: help }, label);
    const form = make("form", { name }, ...(takes_text ? [field, button] : [button]));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      run(name, takes_text ? field.value : "");
    });
    return form;
  });
  byId("commands").replaceChildren(...forms);
}

export function drawTable(labels, { state, says, events }, hadKeyboard) {
  byId("places").replaceChildren(...labels.places.map((place) => drawPlace(place, state)));
  byId("figures").textContent = labels.figures
    .filter(({ place }) => !place)
    .map(({ name, label, is_money }) => `${label} ${(is_money ? formatDollars : String)(state[name])}`)
    .join(" · ");
  const asked = events.some(({ kind }) => kind === "wins_reported");
  const sentences = asked ? [says.scores] : [says.result, says.prompt, says.pays];
  byId("says").textContent = [...new Set(sentences)].join(" ");
  byId("commitment").textContent = state.fair.commitment;
  byId("phrase").textContent = state.fair.phrase || "made when you start";

  const forms = [...byId("commands").children];
  for (const form of forms) form.hidden = !state.commands.includes(form.name);
  if (hadKeyboard && !forms.some((form) => !form.hidden && form.matches(":focus-within"))) {
    forms.find((form) => !form.hidden)?.elements[0].focus();
  }
}

export function drawLeaders({ top, you }) {
  const rows = top.map(({ place, player, score, wins, losses }) => {
    const result = score === undefined ? `${wins} won, ${losses} lost` : formatDollars(score);
    const cells = [`${place}.`, make("bdi", {}, player ?? "No name"), result];
    return make("tr", {}, ...cells.map((cell) => make("td", {}, cell)));
  });
  byId("leaders").replaceChildren(...rows);
  const otherwise = top.length > 0 ? "" : "Nobody is on it yet.";
  byId("place").textContent = you.length > 0 ? `Your place: ${you[0].place}` : otherwise;
}
