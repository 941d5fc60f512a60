'use strict';

/**
 * @typedef {import('../src/core/types.js').Phase} Phase
 * @typedef {import('../src/core/types.js').DigEvent} DigEvent
 * @typedef {import('../src/core/types.js').Quality} Quality
 * @typedef {ReturnType<Player['status']>} Status
 */

// The package's player, on the page's canvas. A failed call throws its cause.
class Player {
  static EVENTS = ['glimpse', 'recognised', 'complete'];
  /** @type {Quality[]} */
  static QUALITIES = ['default', 'low', 'medium', 'high'];
  /** @type {import('../src/core/types.js').Tool[]} As their buttons are numbered. */
  static TOOLS = ['soft_brush', 'finger', 'trowel', 'pick', 'blower'];
  static WATER_HINTS = ['Stir the water', 'Aim the jet', 'Tilt, or drag to tip the water'];
  static get NOTICES() { return Sandsweep.NOTICES; }
  /** @type {Quality} */
  quality = 'default';

  /**
   * Null if the browser has no WebGL 2.
   * @param {HTMLCanvasElement} canvas
   * @param {string} preset
   * @param {'cpu' | 'gpu'} backend
   * @param {number} maxTicksPerAdvance
   */
  static async create(canvas, preset, backend, maxTicksPerAdvance) {
    const gl = canvas.getContext('webgl2', {antialias: false, depth: false});
    if (!gl) return null;
    // The page owns its context, but the GPU solver must notice a loss by itself.
    const waiveGlState = backend !== 'gpu';
    return new Player(gl, await Sandsweep.Player.create(preset, {gl, media: 'all', backend, maxTicksPerAdvance, record: true, waiveGlState}));
  }

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {import('../src/core/player.js').Player} runtime
   */
  constructor(gl, runtime) {
    this.gl = gl;
    this.runtime = runtime;
  }

  destroy() { this.runtime.destroy(); }
  restart() { this.runtime.restart(); }
  recover() { this.runtime.recoverGl(); }
  excavates() { return !isWater() && this.runtime.getSetting('sand.model')[0] === 2; }
  hint() { return isWater() ? Player.WATER_HINTS[this.runtime.getSetting('brush.control')[0]] : 'Brush the sand away'; }
  hash() { return this.runtime.hash(); }
  recording() { return this.runtime.recording(); }
  events() { return this.runtime.events(); }
  notices() { return this.runtime.notices(); }

  /** @param {number} seconds */
  advance(seconds) { this.runtime.advance(seconds); }

  /** @param {number} seconds @param {number} x @param {number} y */
  tilt(seconds, x, y) { this.runtime.tilt(seconds, x, y); }

  /** @param {number} seconds @param {number} tool */
  setTool(seconds, tool) { this.runtime.setTool(seconds, Player.TOOLS[tool]); }

  /** @param {number} seconds */
  skip(seconds) { this.runtime.skip(seconds); }

  /** @param {number} seconds */
  cancelTouches(seconds) { this.runtime.cancelTouches(seconds); }

  /** @param {string} text */
  queueGesture(text) { this.runtime.queueGesture(text); }

  /**
   * @param {number} seconds
   * @param {number} id
   * @param {Phase} phase
   * @param {number} x From 0 to 1 across the picture.
   * @param {number} y
   * @param {number} pressure
   */
  touch(seconds, id, phase, x, y, pressure) {
    const {width, height} = this.gl.canvas;
    this.runtime.touch(seconds, id, phase, ...this.runtime.aimPoint(width / height, x, y), pressure);
  }

  draw() {
    if (!this.gl.isContextLost()) this.runtime.draw(this.drawOptions());
  }

  // A canvas that is not drawn on keeps its picture.
  needsDraw() { return this.runtime.needsDraw(this.drawOptions()); }

  /** @returns {import('../src/core/types.js').DrawOptions} */
  drawOptions() { return {viewport: [0, 0, this.gl.drawingBufferWidth, this.gl.drawingBufferHeight], quality: this.quality}; }

  status() {
    const {tick, progress, atRest, backend, tool, ending, secondsLeft} = this.runtime.status();
    return {tick, progress, atRest, backend, tool: Player.TOOLS.indexOf(tool), ended: ending !== 'none', secondsLeft};
  }
}
