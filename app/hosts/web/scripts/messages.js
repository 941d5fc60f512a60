// What the page says: a hint over the dig, and a note above the buttons.
'use strict';

// The first that has a text shows, so nothing clears the news of a fault but its cure.
const hints = {lostContext: '', failure: '', invitation: ''};

/**
 * @param {string} text Empty to withdraw it.
 * @param {keyof typeof hints} kind
 */
function showHint(text, kind = 'invitation') {
  hints[kind] = text;
  const shown = Object.values(hints).find(Boolean);
  if (shown) element('hint').textContent = shown;  // Otherwise the old text fades out.
  element('hint').classList.toggle('gone', !shown);
}

/** @param {unknown} error */
const causeOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
function showFailure(error) {
  console.error(error);
  showHint(tr('This page cannot play: {cause}', {cause: causeOf(error)}), 'failure');
}

/**
 * @param {string} text Empty to close it.
 * @param {{offers?: boolean}} options Whether the ways to send a gesture show under it.
 */
function showNote(text, {offers = false} = {}) {
  element('note').textContent = text;
  element('offers').hidden = !offers;
  element('notice').classList.toggle('gone', !text);
}
