import {stages} from './stages.js';

const frames = async (count) => {
  for (let frame = 0; frame < count; ++frame) await new Promise(requestAnimationFrame);
};

Object.assign(window, {
  frames,

  async begin(engine, preset, width, height, options = {}) {
    window.stage = await stages[engine](preset, width, height, {record: true, ...options});
    await frames(3);
  },

  // Stops at the moment that `sandsweep play` is asked for, and gives its hash.
  async playTo(gesture, ticks, pull) {
    const {dig} = stage;
    const file = await (await fetch(gesture)).text();
    dig.autoAdvance = false;
    if (pull) await dig.pull({file: `/treasures/prizes/${pull.prize}.json`}, pull.seed);
    dig.restart();
    dig.player.queueGesture(file);
    for (let tick = 0; tick < ticks; ++tick) dig.advance(1 / 60);
    return dig.player.hash();
  },

  async show(backdrop, behind) {
    stage.look.hideBackdrop = !backdrop;
    stage.behind(behind);
    await frames(4);
  },

  // The prize is a canvas of the game's, in two colours, one above the other.
  async showCard(top, bottom) {
    window.card ??= Object.assign(document.createElement('canvas'), {width: 64, height: 64});
    const pen = card.getContext('2d');
    [top, bottom].forEach((fillStyle, half) => Object.assign(pen, {fillStyle}).fillRect(0, 32 * half, 64, 32));
    stage.look.prizes ??= [stage.textureOf(card)];
    stage.look.animated = true;
    stage.refresh?.(stage.look.prizes[0]);
    await frames(4);
  },

  async loseContextAndRestore() {
    const {gl} = stage;
    const loser = gl.getExtension('WEBGL_lose_context');
    for (const [change, name] of [['loseContext', 'webglcontextlost'], ['restoreContext', 'webglcontextrestored']]) {
      await new Promise((done) => {
        gl.canvas.addEventListener(name, done, {once: true});
        loser[change]();
      });
      await frames(4);
    }
  },
});
