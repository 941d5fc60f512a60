'use strict';

/** @param {Session} session */
function listenToButtons(session) {
  const {player} = session;
  /** @type {(button: HTMLElement, job: (event: Event) => void) => void} */
  const onClick = (button, job) => button.addEventListener('click', (event) => session.guard(() => job(event)));
  const tiltSwitch = new TiltSwitch(session);
  onClick(element('restart'), () => {
    tiltSwitch.switchOff();
    session.link?.sendDig();
    session.link?.beginDig();
    player.restart();
    session.reset();
  });
  onClick(element('skip'), (event) => {
    showHint('');
    session.input(event.timeStamp, (seconds) => player.skip(seconds));
  });
  onClick(element('save'), () => saveGesture(player));
  onClick(element('dismiss'), () => showNote(''));
  onClick(element('hide'), () => setPressed(element('hide'), stage.classList.toggle('bare')));
  for (const button of toolButtons) onClick(button, (event) => session.chooseTool(event.timeStamp, Number(button.value)));
}
