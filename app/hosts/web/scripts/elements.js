// The parts of page.html that several scripts use.
'use strict';

/** @param {string} id */
function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

const stage = element('stage');
const canvas = /** @type {HTMLCanvasElement} */ (element('canvas'));
const toolButtons = [...element('tools').querySelectorAll('button')];
const isWater = () => document.body.dataset.kind === 'water';
const isBanner = () => document.body.classList.contains('banner');

/** @param {Element} button */
const isPressed = (button) => button.getAttribute('aria-pressed') === 'true';

/**
 * @param {Element} button
 * @param {boolean} pressed
 */
const setPressed = (button, pressed) => button.setAttribute('aria-pressed', String(pressed));
