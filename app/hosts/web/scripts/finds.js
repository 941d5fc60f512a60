// How a prize that was dug out is shown. Its id and its rarity are the user's text, and stay text.
'use strict';

/** @typedef {{id: string, rarity: string, rank: number, colour: string, thumbnail: HTMLCanvasElement}} Find */

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function part(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), {className});
  made.append(...children);
  return made;
}

/**
 * That of its payoff. Empty, it is the page's own.
 * @param {Banner} banner
 * @param {string} rarity
 */
function colourOf(banner, rarity) {
  const colour = String(banner.rarities.find(({name}) => name === rarity)?.settings?.['payoff.colour']);
  return /^#[\da-f]{6}$/i.test(colour) ? colour : '';
}

/**
 * @param {HTMLElement} shown
 * @param {string} colour
 */
function tinted(shown, colour) {
  shown.style.setProperty('--rarity', colour);
  return shown;
}

/** @param {HTMLCanvasElement} picture */
function squareCopyOf(picture) {
  const SIDE = 160;
  const copy = Object.assign(document.createElement('canvas'), {width: SIDE, height: SIDE});
  const pen = copy.getContext('2d');
  const scale = SIDE / Math.max(picture.width, picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  if (pen) Object.assign(pen, {imageSmoothingQuality: 'high'}).drawImage(picture, (SIDE - width) / 2, (SIDE - height) / 2, width, height);
  return copy;
}

/** @param {import('../src/core/types.js').Picture} picture */
function thumbnailOf({rgba, width, height}) {
  const whole = Object.assign(document.createElement('canvas'), {width, height});
  whole.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(rgba), width, height), 0, 0);
  return squareCopyOf(whole);
}

/** @param {Find} [find] Without one, it is still buried. */
const tileOf = (find) => (find ? tinted(part('span', 'tile', squareCopyOf(find.thumbnail)), find.colour) : part('span', 'tile buried', '?'));

// A tile for each prize of the pull, filled in the order that they come out, and the name of the latest. Once all
// are out, it names the rarest.
class PullResult {
  /** @type {{find: Find, isNew: boolean} | null} */
  rarest = null;

  /**
   * @param {number} count
   * @param {string} invitation
   */
  reset(count, invitation) {
    this.rarest = null;
    element('gacha').classList.remove('done');
    element('result').classList.toggle('several', count > 1);
    element('tiles').replaceChildren(...Array.from({length: count}, () => tileOf()));
    element('caption').replaceChildren(part('span', 'invitation', invitation));
  }

  /**
   * @param {Find} find
   * @param {boolean} isNew
   */
  reveal(find, isNew) {
    const tile = Object.assign(tileOf(find), {title: find.id, onclick: () => this.name(find, isNew)});
    element('tiles').querySelector('.buried')?.replaceWith(tile);
    if (!this.rarest || find.rank > this.rarest.find.rank) this.rarest = {find, isNew};
    const done = element('gacha').classList.toggle('done', !element('tiles').querySelector('.buried'));
    const named = done ? this.rarest : {find, isNew};
    this.name(named.find, named.isNew);
  }

  /**
   * @param {Find} find
   * @param {boolean} isNew
   */
  name({id, rarity, colour}, isNew) {
    const badges = [tinted(part('bdi', 'rarity', rarity), colour), ...isNew ? [part('span', 'new', tr('New'))] : []];
    element('caption').replaceChildren(part('bdi', 'name', id), part('span', 'badges', ...badges));
  }
}
