// Puts the page together. `started` gives scripts the session, or nothing if the page cannot play.
'use strict';

// What follows the # of the address, such as "gpu,low".
const addressWords = () => location.hash.slice(1).split(',');

/** @param {Session} session */
function followQuality(session) {
  const follow = () => {
    session.player.quality = Player.QUALITIES.find((quality) => addressWords().includes(quality)) ?? 'default';
    session.requestFrame();
  };
  addEventListener('hashchange', follow);
  follow();
}

async function start() {
  if (!browserCanPlay) return undefined;
  translatePage();
  fitCanvas();
  // Both solvers give the same bits, but a page reads the GPU's results back slowly.
  const backend = addressWords().includes('gpu') ? 'gpu' : 'cpu';
  const preset = element('preset').textContent ?? '';
  const player = await Player.create(canvas, preset, backend, isWater() ? 2 : 8);
  if (!player) return showUnplayable('webgl');
  const session = new Session(player);
  await session.gacha.follow(new TextEncoder().encode(preset), document.body.dataset.revision ? new URL('preset', location.href) : undefined);
  followQuality(session);
  listenToScreen(session);
  listenToPointers(session);
  listenToContext(session);
  listenToButtons(session);
  followLink(session);
  stage.classList.remove('loading');
  return session;
}

const started = start().catch(showFailure);
