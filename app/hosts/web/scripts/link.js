// On a page that the live link served: follows each edit, and sends each dig back.
'use strict';

/**
 * Returns true if the dig goes on.
 * @param {Session} session
 * @param {Uint8Array} preset
 * @param {string} address
 */
function playEdited(session, preset, address) {
  const {runtime} = session.player;
  const kept = runtime.reload(preset);
  const {kind, reveals, width, height} = runtime.status();
  const camera = kind === 'water' && runtime.getSetting('camera.view')[0] !== 0 ? 'orbit' : 'top';
  Object.assign(document.body.dataset, {kind, reveals, width, height, camera});
  if (!kept) session.reset();
  session.gacha.follow(preset, address);
  refit(session);
  return kept;
}

/** @param {{name?: string, matches?: boolean, error?: string}} answer */
function showAnswer({name = '', matches, error}) {
  if (error) return showNote(tr('This dig was not sent: {cause}', {cause: error}));
  if (matches === undefined) return showNote(tr('Sent to the editor as “{name}”.', {name}));
  showNote(tr(matches ? 'Sent to the editor as “{name}”. Its hash is the same there.'
                      : 'Sent to the editor as “{name}”, but its hash differs there.', {name}));
}

/** @param {Session} session */
function followLink(session) {
  const {revision} = document.body.dataset;
  if (!revision) return;
  /** @param {boolean} connected */
  const onConnection = (connected) => {
    element('link').textContent = tr(connected ? 'Live from the editor' : 'The editor does not answer');
    element('link').classList.toggle('lost', !connected);
  };
  element('link').hidden = false;
  onConnection(true);
  refit(session);
  const link = new Sandsweep.LiveLink(new URL('.', location.href), {
    player: () => session.player.runtime,
    load: (preset, address) => playEdited(session, preset, address),
    pulled: () => session.gacha.pulled,
    pull: (again) => session.gacha.bury(again),
    onConnection,
    onAnswer: showAnswer,
    onFailure: (error) => session.guard(() => { throw error; }),
  }, revision);
  session.link = link;
  document.addEventListener('visibilitychange', () => link.sendDig());
  // A browser allows it only after a touch, and an iPhone's not at all.
  addEventListener('touchend', () => document.documentElement.requestFullscreen?.({navigationUI: 'hide'}).catch(() => {}), {once: true});
}
