// Gives the dig the screen. The figures and buttons take what it leaves, or else lie over it.
'use strict';

/** @typedef {{left: number, top: number, width: number, height: number}} Box */

const screenAngle = () => screen.orientation?.angle ?? 0;

// It changes whenever a finger that keeps still would come to lie on another part of the dig.
function screenPose() {
  const {left, top, width, height} = canvas.getBoundingClientRect();
  return [screenAngle(), innerWidth, innerHeight, left, top, width, height].join();
}

// A title is never cut: it wraps, then shrinks, and at last scrolls.
function fitTitle() {
  const [LARGEST, SMALLEST] = [19, 13];
  const title = /** @type {HTMLElement} */ (stage.querySelector('h1'));
  const usualHeight = stage.classList.contains('column') ? 100 : 44;
  for (let size = LARGEST; size >= SMALLEST; --size) {
    title.style.fontSize = `${size}px`;
    if (title.scrollHeight <= usualHeight) break;
  }
  title.classList.toggle('scrolls', title.scrollHeight > title.clientHeight + 2);
}

/**
 * Chooses where the figures and buttons go, and returns what they leave free.
 * @param {DOMRect} room
 * @param {number} digWidth
 * @returns {Box}
 */
function arrangeControls(room, digWidth) {
  const [NARROWEST_COLUMN, WIDEST_COLUMN, GAP] = [170, 270, 4];
  const landscape = room.width > room.height;
  stage.classList.toggle('landscape', landscape);
  const buttons = element('buttons').getBoundingClientRect();
  const spare = buttons.left - room.left - digWidth - 2 * GAP;
  const column = landscape && (spare >= NARROWEST_COLUMN || isBanner());
  stage.classList.toggle('column', column);
  // If it can, the column leaves the dig in the middle. A banner's has too much in it for that.
  const beside = Math.min(isBanner() ? spare : (room.width - digWidth) / 2 - GAP, spare, WIDEST_COLUMN);
  stage.style.setProperty('--column', `${Math.max(beside, NARROWEST_COLUMN)}px`);
  fitTitle();

  const figures = element('figures').getBoundingClientRect();
  const left = column ? figures.right - room.left + GAP : 0;
  const top = column ? 0 : figures.bottom - room.top + GAP;
  const right = landscape ? buttons.left - room.left - GAP : room.width;
  const bottom = landscape ? room.height : (isBanner() ? element('gacha').getBoundingClientRect() : buttons).top - room.top - GAP;
  return {left, top, width: right - left, height: bottom - top};
}

/**
 * Where a length starts: as near the middle of the room as is free. If not all of it can be, it keeps clear of the
 * buttons at the far end sooner than of the figures, which let touches through.
 * @param {number} length
 * @param {number} room
 * @param {number} freeFrom
 * @param {number} freeLength
 */
function startOf(length, room, freeFrom, freeLength) {
  const SLIVER = 16;  // A margin this thin clears nothing, and looks wrong on one side alone.
  const middle = (room - length) / 2;
  const latest = Math.max(freeFrom + freeLength - length, 0);
  return Math.floor(middle <= SLIVER ? middle : Math.min(Math.max(middle, freeFrom), latest));
}

/**
 * @param {DOMRect} room
 * @returns {Box}
 */
function placeDig(room) {
  const [AMPLE_PIXELS, MARGIN] = [600, 16];
  const {width, height, camera} = document.body.dataset;
  if (camera === 'orbit') {
    // That camera frames the tank, about square, in the middle of a picture of any shape.
    arrangeControls(room, Math.min(room.width, room.height));
    stage.classList.remove('framed');
    return {left: 0, top: 0, width: Math.floor(room.width), height: Math.floor(room.height)};
  }
  /** @type {(most: {width: number, height: number}) => {width: number, height: number}} */
  const within = (most) => {
    const scale = Math.min(most.width / Number(width), most.height / Number(height));
    return {width: Math.max(Math.round(Number(width) * scale), 1), height: Math.max(Math.round(Number(height) * scale), 1)};
  };
  const free = arrangeControls(room, within(room).width);
  // On a tablet or a desktop, nothing need lie over the dig.
  const framed = Math.min(room.width, room.height) >= AMPLE_PIXELS;
  stage.classList.toggle('framed', framed);
  const margin = framed ? MARGIN : 0;
  const inner = {width: free.width - 2 * margin, height: free.height - 2 * margin};
  // A banner's result must not lie over its prizes.
  const size = within(framed || isBanner() ? inner : room);
  if (isBanner()) return {left: Math.floor(free.left + (free.width - size.width) / 2), top: Math.floor(free.top + (free.height - size.height) / 2), ...size};
  return {
    left: startOf(size.width, room.width, free.left + margin, inner.width),
    top: startOf(size.height, room.height, free.top + margin, inner.height),
    ...size,
  };
}

function fitCanvas() {
  const MOST_PIXELS = 2048;
  const box = placeDig(stage.getBoundingClientRect());
  for (const [side, pixels] of Object.entries(box)) canvas.style.setProperty(side, `${pixels}px`);
  const ratio = Math.min(devicePixelRatio, MOST_PIXELS / Math.max(box.width, box.height));
  for (const side of /** @type {const} */ (['width', 'height'])) canvas[side] = Math.max(Math.round(box[side] * ratio), 1);

  Object.assign(element('hint').style, {left: `${box.left + box.width / 2}px`, top: `${box.top + box.height / 2}px`});
  const dig = canvas.getBoundingClientRect();
  for (const card of [element('figures'), element('buttons')]) {
    const {left, top, right, bottom} = card.getBoundingClientRect();
    card.classList.toggle('covers', left < dig.right && right > dig.left && top < dig.bottom && bottom > dig.top);
  }
}

/** @param {Session} session */
function refit(session) {
  fitCanvas();
  session.interruptStrokes((stroke) => stroke.pose !== screenPose());
  session.guard(() => session.player.draw());  // Resizing has cleared it.
}

/** @param {Session} session */
function listenToScreen(session) {
  new ResizeObserver(() => refit(session)).observe(stage);
  screen.orientation?.addEventListener('change', () => refit(session));
}
