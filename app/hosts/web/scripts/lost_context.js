// Holds the dig while the browser has taken the graphics away, as a phone does from a page in the background.
'use strict';

/** @param {Session} session */
function listenToContext(session) {
  /** @param {boolean} lost */
  const show = (lost) => {
    showHint(lost ? `${tr('Waiting for the graphics to come back…')}\n${tr('If they do not, reload the page.')}` : '', 'lostContext');
    stage.classList.toggle('blind', lost);
    // The gesture can still be saved.
    for (const button of stage.querySelectorAll(/** @type {'button'} */ ('#buttons button, .pull'))) button.disabled = lost && button.id !== 'save';
  };
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault();  // Otherwise it never comes back.
    show(true);
  });
  canvas.addEventListener('webglcontextrestored', () => {
    show(false);
    session.guard(() => session.player.recover());
    session.requestFrame();
  });
}
