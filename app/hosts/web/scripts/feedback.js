'use strict';

// The dig's sound and vibration, and the button that stops both.
class Feedback {
  sound = new Sandsweep.Sound(Feedback.clips());

  constructor() {
    this.sound.ready.catch((error) => showNote(tr('A sound is missing: {cause}', {cause: causeOf(error)})));
    element('mute').addEventListener('click', () => setPressed(element('mute'), (this.sound.muted = !this.sound.muted)));
  }

  static clips() {
    const files = Object.entries(JSON.parse(element('sounds').textContent ?? ''));
    return Object.fromEntries(files.map(([name, base64]) => [name, Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
  }

  /** @param {Player} player Its dig has begun afresh. */
  reset(player) {
    this.sound.hush();
    player.runtime.cues();  // They are worked out only from the first call on.
  }

  /** @param {Player} player */
  play({runtime}) {
    const cues = runtime.cues();
    this.sound.play(cues, runtime.signals());
    if (!this.sound.muted) Sandsweep.vibrate(cues);
  }
}
