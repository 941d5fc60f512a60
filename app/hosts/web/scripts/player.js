'use strict';

/**
 * @typedef {'down' | 'move' | 'up' | 'cancel'} Phase
 * @typedef {ReturnType<Player['status']>} Status
 * @typedef {{name: string, tick: number}} DigEvent
 */

// sandsweep.h for JavaScript, on one canvas. A failed call throws its cause.
class Player {
  static PHASES = ['down', 'move', 'up', 'cancel'];
  static EVENTS = ['glimpse', 'recognised', 'complete'];
  static BACKENDS = ['auto', 'cpu', 'gpu'];
  static QUALITIES = ['default', 'low', 'medium', 'high'];
  static NOTICES = [
    'not_down', 'already_down', 'too_many_fingers', 'too_many_strokes', 'stroke_resumed', 'no_pressure', 'out_of_range',
    'late', 'early', 'brought_forward', 'gesture_postponed', 'clock_stepped_back', 'clock_leapt', 'clock_stands',
    'time_dropped',
  ];
  quality = 'default';

  /**
   * Null if the browser has no WebGL 2.
   * @param {HTMLCanvasElement} canvas
   * @param {string} preset
   * @param {string} backend
   * @param {number} mostTicks
   */
  static async create(canvas, preset, backend, mostTicks) {
    const options = {alpha: false, antialias: false, depth: false, majorVersion: 2, enableExtensionsByDefault: false};
    const gl = /** @type {WebGL2RenderingContext | null} */ (canvas.getContext('webgl2', options));
    if (!gl) return null;
    const module = await loadSandsweep();
    module.GL.makeContextCurrent(module.GL.registerContext(gl, options));
    return new Player(module, gl, preset, backend, mostTicks);
  }

  /**
   * @param {SandsweepModule} module
   * @param {WebGL2RenderingContext} gl
   * @param {string} preset
   * @param {string} backend
   * @param {number} mostTicks
   */
  constructor(module, gl, preset, backend, mostTicks) {
    this.module = module;
    this.gl = gl;
    this.handle = this.withBytes(preset, (bytes, size) =>
      module._page_create(bytes, size, Player.BACKENDS.indexOf(backend), mostTicks));
    if (!this.handle) throw new Error(module.UTF8ToString(module._page_text()));
  }

  destroy() { this.module._sandsweep_destroy(this.handle); }
  restart() { this.call('_sandsweep_restart'); }
  recover() { this.call('_sandsweep_recover_gl'); }
  hash() { return this.module.UTF8ToString(this.address('_page_hash')); }
  recording() { return this.module.UTF8ToString(this.address('_page_recording')); }

  /** @param {number} seconds */
  advance(seconds) { this.call('_sandsweep_advance', seconds); }

  /** @param {number} seconds @param {number} x @param {number} y */
  tilt(seconds, x, y) { this.call('_sandsweep_tilt', seconds, x, y); }

  /** @param {number} seconds @param {number} tool */
  setTool(seconds, tool) { this.call('_sandsweep_set_tool', seconds, tool); }

  /** @param {number} seconds */
  skip(seconds) { this.call('_sandsweep_skip', seconds); }

  /** @param {number} seconds */
  cancelTouches(seconds) { this.call('_sandsweep_cancel_touches', seconds); }

  /** @param {string} text */
  queueGesture(text) { this.withBytes(text, (bytes, size) => this.call('_sandsweep_queue_gesture', bytes, size)); }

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
    this.call('_page_touch', seconds, id, Player.PHASES.indexOf(phase), x, y, pressure, width / height);
  }

  draw() {
    if (!this.gl.isContextLost()) this.call('_page_draw', ...this.drawOptions());
  }

  // A canvas that is not drawn on keeps its picture.
  needsDraw() { return this.module._page_needs_draw(this.handle, ...this.drawOptions()) !== 0; }

  drawOptions() { return [this.gl.drawingBufferWidth, this.gl.drawingBufferHeight, Player.QUALITIES.indexOf(this.quality)]; }

  status() {
    const [tick, progress, atRest, backend, tool, ending, secondsLeft] = this.numbers(this.address('_page_status'));
    return {tick, progress, atRest: atRest !== 0, backend: Player.BACKENDS[backend], tool, ended: ending !== 0, secondsLeft};
  }

  /** @returns {Generator<DigEvent>} */
  * events() {
    for (let next; (next = this.module._page_next_event(this.handle));) {
      const [kind, tick] = this.numbers(next);
      yield {name: Player.EVENTS[kind], tick};
    }
  }

  // Why input was dropped or repaired since the last call.
  * notices() {
    for (let next; (next = this.module._page_next_notice(this.handle));) {
      const [kind, tick, count, id] = this.numbers(next);
      yield {name: Player.NOTICES[kind], tick, count, id, cause: this.module.UTF8ToString(this.module._page_text())};
    }
  }

  /** @param {number} address */
  numbers(address) { return this.module.HEAPF64.subarray(address / 8); }

  /** @param {ExportedCall} name @param {number[]} values */
  call(name, ...values) {
    if (this.module[name](this.handle, ...values) !== 0) this.fail();
  }

  /** @param {ExportedCall} name @returns {number} */
  address(name) { return this.module[name](this.handle) || this.fail(); }

  /** @returns {never} */
  fail() { throw new Error(this.module.UTF8ToString(this.module._sandsweep_last_error(this.handle))); }

  /**
   * @template Result
   * @param {string} text
   * @param {(address: number, size: number) => Result} use
   */
  withBytes(text, use) {
    const bytes = new TextEncoder().encode(text);
    const address = this.module._malloc(bytes.length);
    if (!address) throw new Error('out of memory');
    try {
      this.module.HEAPU8.set(bytes, address);
      return use(address, bytes.length);
    } finally {
      this.module._free(address);
    }
  }
}
