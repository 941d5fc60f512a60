import {Context} from './context.js';
import {fieldsOf} from './draw_options.js';
import {BACKENDS, numberOf, RESULTS} from './names.js';
import {bytesOf, mediaFor, Runtime, SandsweepError} from './runtime.js';
import * as structs from './structs.js';
import type {Layout} from './structs.js';
import type {Bytes, DrawOptions, PlayerOptions} from './types.js';

const MESSAGE_BYTES = 512;

// One sandsweep_player: makes its context current for each call, and turns a failure into an exception.
export class Handle {
  private address = 0;
  private preset = 0;  // Which a player that is made in steps reads as it goes.

  private constructor(readonly runtime: Runtime, readonly context: Context | undefined) {}

  static async open(call: 'create' | 'begin_create', file: Bytes, options: PlayerOptions): Promise<Handle> {
    const preset = bytesOf(file);
    const {group, gl = group?.gl} = options;
    if (group && gl !== group.gl) throw new TypeError('a group must be made with the context that its players use');
    const runtime = group?.runtime ?? await Runtime.load(options.media ?? (options.drawInSteps || options.backend === 'gpu' ? 'all' : mediaFor(preset)));
    const config = {
      ...options,
      size: structs.config.size,
      backend: numberOf(BACKENDS, options.backend),
      getGlFunction: gl ? runtime.module._webgl_loader() : 0,
      group: group?.handle,
    };
    const handle = new Handle(runtime, gl && Context.join(runtime, gl));
    try {
      handle.preset = runtime.keep(preset);
      handle.address = runtime.withValue(structs.config, config, (wanted) => handle.make(call, preset.length, wanted));
    } catch (error) {
      handle.release();
      throw error;
    }
    if (call === 'create') handle.forgetPreset();
    return handle;
  }

  private make(call: string, presetSize: number, config: number): number {
    const {runtime} = this;
    return runtime.filled(structs.word, 0, (made) => runtime.withBytes(new Uint8Array(MESSAGE_BYTES), (message, room) => {
      const result = this.inContext(() => runtime.call(call, this.preset, presetSize, config, made, message, room));
      if (result !== 0) throw new SandsweepError(result, runtime.text(message));
      return result;
    }));
  }

  forgetPreset(): void {
    this.runtime.module._free(this.preset);
    this.preset = 0;
  }

  close(): void {
    if (this.address === 0) return;
    this.ask('destroy');
    this.address = 0;
    this.release();
  }

  private release(): void {
    this.forgetPreset();
    this.context?.leave();
  }

  private inContext<Result>(job: () => Result): Result {
    return this.context ? this.context.use(job) : job();
  }

  /** For a call that cannot fail. */
  ask(name: string, ...values: number[]): number {
    if (this.address === 0) throw new SandsweepError(RESULTS.indexOf('bad_argument'), 'this player has been destroyed');
    return this.inContext(() => this.runtime.call(name, this.address, ...values));
  }

  call(name: string, ...values: number[]): void {
    const result = this.ask(name, ...values);
    if (result !== 0) throw new SandsweepError(result, this.runtime.text(this.ask('last_error')));
  }

  /** For a call whose last argument is filled in. */
  get<Value>(layout: Layout<Value>, name: string, ...values: number[]): Value {
    // A struct that starts with its size is then ready, and anything else is overwritten.
    return this.runtime.withBytes(new Uint32Array(layout.size / 4).fill(layout.size, 0, 1), (address) => {
      this.call(name, ...values, address);
      return layout.read(this.runtime.memory, address);
    });
  }

  /** For a call that returns whether it has filled its argument. */
  * poll<Value>(layout: Layout<Value>, name: string): Generator<Value> {
    const {runtime} = this;
    const next = (address: number): Value | undefined => (this.ask(name, address) === 0 ? undefined : layout.read(runtime.memory, address));
    for (let value; (value = runtime.withBytes(new Uint8Array(layout.size), next));) yield value;
  }

  // The game's objects keep their numbers until the call within `use` is over.
  withOptions<Result>(options: DrawOptions, use: (address: number) => Result): Result {
    const {size} = structs.drawOptions;
    return this.inContext(() => this.runtime.withValue(structs.drawOptions, {...fieldsOf(options, this.context), size}, use));
  }
}
