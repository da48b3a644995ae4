// Card faces, as SVG on a grid of 100 by 140. The shapes are in page.html.

// Where the pips of each number go: [column, row], with columns from -1 to 1 and rows from 0 to 1.
const PIPS = (() => {
  const middle = (...rows) => rows.map((row) => [0, row]);
  const sides = (...rows) => rows.flatMap((row) => [[-1, row], [1, row]]);
  return {
    2: middle(0, 1),
    3: middle(0, 0.5, 1),
    4: sides(0, 1),
    5: [...sides(0, 1), ...middle(0.5)],
    6: sides(0, 0.5, 1),
    7: [...sides(0, 0.5, 1), ...middle(0.25)],
    8: [...sides(0, 0.5, 1), ...middle(0.25, 0.75)],
    9: [...sides(0, 1 / 3, 2 / 3, 1), ...middle(0.5)],
    10: [...sides(0, 1 / 3, 2 / 3, 1), ...middle(1 / 6, 5 / 6)],
  };
})();

function svg(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children);
  return element;
}

function shape(id, x, y, size, upsideDown = false) {
  const transform = `translate(${x} ${y}) scale(${size / 20}) rotate(${upsideDown ? 180 : 0})`;
  return svg("use", { href: `#${id}`, transform });
}

// The rank and suit, narrow enough to show when the next card covers the rest.
function cardCorner(card) {
  const squeeze = card.rank.length > 1 ? { textLength: 22, lengthAdjust: "spacingAndGlyphs" } : {};
  return [
    svg("text", { x: 14, y: 26, ...squeeze }, card.rank),
    shape(`suit-${card.suit}`, 14, 40, 15),
  ];
}

function cardMiddle({ rank, suit }) {
  const pip = `suit-${suit}`;
  if (rank === "A") return [shape(pip, 50, 72, 48)];
  if (rank in PIPS) {
    return PIPS[rank].map(([column, row]) =>
      shape(pip, 50 + 13 * column, 27 + 86 * row, 17, row > 0.5),
    );
  }
  return [
    svg("rect", { class: "frame", x: 29, y: 30, width: 42, height: 80, rx: 5 }),
    shape(`court-${rank}`, 50, 55, 30),
    shape(pip, 50, 89, 26),
  ];
}

export function drawCard(card) {
  const face = svg(
    "svg",
    { viewBox: "0 0 100 140", role: "img", "aria-label": card.label },
    svg("rect", { class: "paper", x: 0.5, y: 0.5, width: 99, height: 139, rx: 9 }),
    ...cardCorner(card),
    svg("g", { transform: "rotate(180 50 70)" }, ...cardCorner(card)),
    ...cardMiddle(card),
  );
  const slot = document.createElement("div");
  slot.className = `card suit-${card.suit}`;
  slot.dataset.card = card.name;
  slot.append(face);
  return slot;
}
