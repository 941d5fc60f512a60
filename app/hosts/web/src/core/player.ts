import {Handle} from './handle.js';
import {BACKENDS, CUES, ENDINGS, EVENTS, KINDS, nameOf, NEXT, NOTICES, numberOf, PHASES, TOOLS} from './names.js';
import {bytesOf, type Runtime} from './runtime.js';
import * as structs from './structs.js';
import type {
  Bytes, Cue, DigEvent, DrawOptions, Field, Media, Mesh, Next, Notice, Particles, Phase, Picture, PlayerOptions, Prize, Signals,
  Status, Step, Tool, Won,
} from './types.js';

const WORD_VALUES = 2 ** 32;
const THREE_NUMBERS = structs.array(structs.double, 3);
const TWO_WORDS = structs.array(structs.word, 2);

/**
 * Every call of sandsweep.h, which describes them. Times are seconds since the player was made, restarted or restored. A call
 * that fails throws a SandsweepError. Arrays are copies. The garbage collector cannot free a player, so destroy() it.
 */
export class Player {
  private readonly runtime: Runtime;

  private constructor(private readonly handle: Handle) { this.runtime = handle.runtime; }

  static async create(preset: Bytes, options: PlayerOptions = {}): Promise<Player> {
    return new Player(await Handle.open('create', preset, options));
  }

  /** The same, but it does none of the work: call prepare() until that gives "nothing". */
  static async begin(preset: Bytes, options: PlayerOptions = {}): Promise<Player> {
    return new Player(await Handle.open('begin_create', preset, options));
  }

  get media(): Media { return this.runtime.media; }

  prepare(options: DrawOptions = {}): Next {
    const next = nameOf(NEXT, this.handle.withOptions(options, (wanted) => this.handle.get(structs.int, 'prepare', wanted)));
    if (next === 'nothing') this.handle.forgetPreset();
    return next;
  }

  warnings(): string[] { return this.runtime.text(this.handle.ask('warnings')).split('\n').filter(Boolean); }
  destroy(): void { this.handle.close(); }
  restart(): void { this.handle.call('restart'); }
  recoverGl(): void { this.handle.call('recover_gl'); }

  /** For a banner. Buries a prize, or up to ten, as `seed` says, and starts the dig and its clock afresh. */
  pull(prizes: Won | readonly Won[], seed: number): void {
    // WebAssembly would quietly make another seed of it.
    if (seed !== seed >>> 0) throw new RangeError(`expected a whole seed from 0 to ${String(WORD_VALUES - 1)}, but found ${typeof seed} ${String(seed)}`);
    const {runtime} = this;
    const blocks: number[] = [];
    const keep = (file: Bytes | undefined): number => {
      const block = file === undefined ? 0 : runtime.keep(bytesOf(file));
      blocks.push(block);
      return block;
    };
    try {
      const all = [prizes].flat().map(({file, rarity, id}) => {
        const bytes = bytesOf(file);
        return {file: keep(bytes), fileSize: bytes.length, rarity: keep(rarity), id: keep(id)};
      });
      runtime.withValue(structs.array(structs.won, all.length), all, (won) => { this.handle.call('pull', won, all.length, seed); });
    } finally {
      for (const block of blocks) runtime.module._free(block);
    }
  }

  /** Returns true if the dig and its clock go on, and false if it has restarted. */
  reload(preset: Bytes): boolean {
    return this.runtime.withBytes(preset, (bytes, size) => this.handle.get(structs.int, 'reload', bytes, size)) !== 0;
  }

  /** `x` and `y` run from 0 to 1 from the top left. */
  touch(seconds: number, id: number, phase: Phase, x: number, y: number, pressure = 1): void {
    this.handle.call('touch', seconds, id, numberOf(PHASES, phase), x, y, pressure);
  }

  cancelTouches(seconds: number): void { this.handle.call('cancel_touches', seconds); }
  tilt(seconds: number, x: number, y: number): void { this.handle.call('tilt', seconds, x, y); }
  setTool(seconds: number, tool: Tool): void { this.handle.call('set_tool', seconds, numberOf(TOOLS, tool)); }
  skip(seconds: number): void { this.handle.call('skip', seconds); }
  queueGesture(gesture: Bytes): void { this.send('queue_gesture', gesture); }
  mapPoint(aspect: number, x: number, y: number): [number, number] { return this.point('map_point', aspect, x, y); }
  aimPoint(aspect: number, x: number, y: number): [number, number] { return this.point('aim_point', aspect, x, y); }

  advance(seconds: number): void { this.handle.call('advance', seconds); }
  finish(): void { this.handle.call('finish'); }
  draw(options: DrawOptions = {}): void { this.handle.withOptions(options, (wanted) => { this.handle.call('draw', wanted); }); }
  needsDraw(options: DrawOptions = {}): boolean { return this.handle.withOptions(options, (wanted) => this.handle.ask('needs_draw', wanted)) !== 0; }

  drawSteps(options: DrawOptions): {picture: number; steps: Step[]} {
    const list = this.handle.withOptions(options, (wanted) => this.handle.get(structs.steps, 'draw_steps', wanted));
    const partOf = ({offset, size}: {offset: number; size: number}): Uint8Array => this.runtime.copy(list.bytes + offset, size);
    const steps = structs.array(structs.step, list.count, list.stride).read(this.runtime.memory, list.steps);
    return {
      picture: list.picture,
      steps: steps.map((step) => ({...step, bytes: partOf(step.bytes), vertices: partOf(step.vertices), indices: partOf(step.indices)})),
    };
  }

  status(): Status {
    const {kind, backend, atRest, tool, ending, width, height, tick, progress, prizeCount, secondsLeft, reveals} =
      this.handle.get(structs.status, 'get_status');
    return {
      kind: nameOf(KINDS, kind), backend: nameOf(BACKENDS, backend), width, height, tick, progress, atRest: atRest !== 0, prizeCount,
      tool: nameOf(TOOLS, tool), ending: nameOf(ENDINGS, ending), secondsLeft, reveals: reveals !== 0,
    };
  }

  signals(): Signals {
    const {sandMoved, brushSpeed, waterSpeed, loopLevel, loopPitch, material} = this.handle.get(structs.signals, 'get_signals');
    return {sandMoved, brushSpeed, waterSpeed, loopLevel, loopPitch, material};
  }

  /** The sounds and pulses that have not been taken yet. They are worked out only from the first call on. */
  cues(): Cue[] {
    return Array.from(this.handle.poll(structs.cue, 'poll_cue'), ({kind, tick, prize, strength, pitch, seconds}) =>
      ({name: nameOf(CUES, kind), tick, prize, strength, pitch, seconds}));
  }

  prize(index: number): Prize {
    const {picture, left, top, width, height, progress, angle} = this.handle.get(structs.prize, 'get_prize', index);
    return {picture: this.pictureOf(picture), left, top, width, height, progress, angle};
  }

  /** Those of the whole dig that have not been taken yet. */
  events(): Generator<DigEvent> { return this.eventsFrom('poll_event'); }
  prizeEvents(): Generator<DigEvent> { return this.eventsFrom('poll_prize_event'); }

  /** Why input was dropped or repaired. */
  * notices(): Generator<Notice> {
    for (const {kind, tick, count, id, cause} of this.handle.poll(structs.notice, 'poll_notice')) {
      yield {name: nameOf(NOTICES, kind), tick, count, id, cause: this.runtime.text(cause)};
    }
  }

  setPrizePng(index: number, png: Bytes): void { this.send('set_prize_png', png, index); }

  setPrizeRgba(index: number, rgba: ArrayBufferView, width: number, height: number): void {
    if (rgba.byteLength !== 4 * width * height) throw new RangeError('rgba must have four bytes for each pixel');
    this.runtime.withBytes(rgba, (bytes) => { this.handle.call('set_prize_rgba', index, bytes, width, height); });
  }

  setCamera(orbit: boolean, yaw: number, pitch: number, zoom: number): void { this.handle.call('set_camera', Number(orbit), yaw, pitch, zoom); }

  /** A colour's red, green and blue from 0 to 1. Or else a number, a flag or an option's index, and two zeros. */
  getSetting(key: string): number[] {
    return this.runtime.withBytes(key, (name) => this.runtime.filled(THREE_NUMBERS, [], (values) => { this.handle.call('get_setting', name, values); }));
  }

  /** One under "look" or "camera". A colour may be given as "#rrggbb". */
  setSetting(key: string, value: number | boolean | string | readonly number[]): void {
    const colour = typeof value === 'string' ? /^#([\da-f]{2})([\da-f]{2})([\da-f]{2})$/i.exec(value) : undefined;
    if (colour === null) throw new RangeError(`${key}: expected a colour such as "#d6b078", or an option's index`);
    const values = colour?.slice(1).map((digits) => parseInt(digits, 16) / 255) ?? (typeof value === 'object' ? value : [Number(value)]);
    this.runtime.withBytes(key, (name) => {
      this.runtime.withValue(THREE_NUMBERS, values, (given) => { this.handle.call('set_setting', name, given); });
    });
  }

  getTexture(key: string): Picture | undefined {
    const picture = this.runtime.withBytes(key, (name) => this.handle.get(structs.picture, 'get_texture', name));
    return picture.rgba === 0 ? undefined : this.pictureOf(picture);
  }

  field(): Field {
    const {width, height, thickness, changed, changedCount} = this.handle.get(structs.field, 'get_field');
    return {
      width,
      height,
      thickness: new Uint16Array(this.runtime.copy(thickness, 2 * width * height).buffer),
      changed: structs.array(structs.rect, changedCount).read(this.runtime.memory, changed),
    };
  }

  readThickness(): Uint16Array {
    const {width, height} = this.status();
    return this.runtime.withBytes(new Uint16Array(width * height), (thickness, size) => {
      this.handle.call('read_thickness', thickness, width * height);
      return new Uint16Array(this.runtime.copy(thickness, size).buffer);
    });
  }

  mesh(): Mesh {
    const {tank, vertices, vertexCount, indices, indexCount} = this.handle.get(structs.mesh, 'get_mesh');
    return {tank, vertices: this.floats(vertices, 6 * vertexCount), indices: new Uint32Array(this.runtime.copy(indices, 4 * indexCount).buffer)};
  }

  particles(): Particles {
    const all = this.handle.get(structs.particles, 'get_particles');
    const of = (key: keyof Particles): Float32Array => this.floats(all[key], all.count);
    return {x: of('x'), y: of('y'), z: of('z'), vx: of('vx'), vy: of('vy'), vz: of('vz'), density: of('density')};
  }

  save(): Uint8Array { return this.saved('save'); }
  saveCompact(): Uint8Array { return this.saved('save_compact'); }
  restore(saved: Bytes): void { this.send('restore', saved); }
  /** A gesture's file. It needs `record` in the options. */
  recording(): string { return this.runtime.text(this.handle.get(structs.word, 'get_recording')); }
  /** All that a replay of the dig so far needs, as JSON. It needs `record` too. */
  receipt(): string { return this.runtime.text(this.handle.get(structs.word, 'get_receipt')); }

  /**
   * Restarts, replays a receipt, and gives the status at its end. For a banner, first make the pull that was granted. If the
   * receipt is of anything else, the error's code is "differs", and it names the first thing that does. One that would take more
   * than `mostTicks` of work is "malformed"; 0 is the default bound.
   */
  verify(receipt: Bytes, mostTicks = 0): Status {
    if (!Number.isSafeInteger(mostTicks) || mostTicks < 0) throw new RangeError(`expected a whole number of ticks, but found ${String(mostTicks)}`);
    // The module takes 64 bits as two words.
    this.runtime.withBytes(receipt, (bytes, size) => { this.handle.call('verify', bytes, size, mostTicks >>> 0, mostTicks / WORD_VALUES >>> 0); });
    return this.status();
  }

  /** The 16 digits that `sandsweep play` prints. */
  hash(): string {
    const halves = this.runtime.filled(TWO_WORDS, [], (hash) => { this.handle.call('state_hash', hash); });
    return halves.reverse().map((half) => half.toString(16).padStart(8, '0')).join('');
  }

  private send(call: string, file: Bytes, ...before: number[]): void {
    this.runtime.withBytes(file, (bytes, size) => { this.handle.call(call, ...before, bytes, size); });
  }

  private point(call: string, aspect: number, x: number, y: number): [number, number] {
    const point = this.runtime.filled(THREE_NUMBERS, [x, y], (at) => { this.handle.call(call, aspect, at, at + structs.double.size); });
    return point.slice(0, 2) as [number, number];
  }

  private saved(call: string): Uint8Array {
    const place = this.runtime.filled(TWO_WORDS, [], (at) => { this.handle.call(call, at, at + structs.word.size); });
    return this.runtime.copy(...(place as [number, number]));
  }

  private* eventsFrom(call: string): Generator<DigEvent> {
    for (const {kind, tick, prize} of this.handle.poll(structs.event, call)) yield {name: nameOf(EVENTS, kind), tick, prize};
  }

  private pictureOf({rgba, width, height}: {rgba: number; width: number; height: number}): Picture {
    return {rgba: this.runtime.copy(rgba, 4 * width * height), width, height};
  }

  private floats(address: number, count: number): Float32Array { return new Float32Array(this.runtime.copy(address, 4 * count).buffer); }
}
