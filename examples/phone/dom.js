// @ts-check

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Screen readers repeat a live region that is written again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** An open dialog covers everything outside it. */
export const uncovered = () => document.querySelector("dialog[open]") ?? document.body;

/**
 * The buttons that show, and that no open dialog covers.
 * @param {string} selector
 */
export function usable(selector) {
  const buttons = /** @type {NodeListOf<HTMLElement>} */ (uncovered().querySelectorAll(selector));
  return [...buttons].filter((button) => button.offsetParent);
}

/** A phone draws no scroll bar, so mark each box that has more below. */
export function markMore() {
  for (const box of document.querySelectorAll(".scrolls")) {
    box.classList.toggle("has-more", box.scrollHeight - box.scrollTop - box.clientHeight > 4);
  }
}
