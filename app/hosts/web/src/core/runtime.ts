import type {Call, Module, ModuleFactory} from './module.js';
import {nameOf, RESULTS} from './names.js';
import type {Layout, Loose} from './structs.js';
import type {Bytes, Failure, Media} from './types.js';

/** A call that the runtime refused. Its message names the cause. */
export class SandsweepError extends Error {
  override name = 'SandsweepError';
  readonly code: Failure;

  constructor(result: number, message: string) {
    super(message);
    this.code = nameOf(RESULTS, result);
  }
}

export function bytesOf(file: Bytes): Uint8Array {
  if (typeof file === 'string') return new TextEncoder().encode(file);
  if (ArrayBuffer.isView(file)) return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  if (Object.prototype.toString.call(file) === '[object ArrayBuffer]') return new Uint8Array(file);
  throw new TypeError("expected a file's bytes or its text, and not what JSON.parse makes of it");
}

/** Empty if it is not JSON. */
export function jsonOf(file: Uint8Array): Record<string, unknown> {
  try {
    return {...JSON.parse(new TextDecoder().decode(file)) as object};
  } catch {
    return {};
  }
}

/** The smallest module that plays a preset. The larger explains what is wrong with a file that is neither. */
export const mediaFor = (preset: Uint8Array): Media => (jsonOf(preset).kind === 'sand' ? 'sand' : 'all');

/** Refuses what came from that address, if it is HTML. */
export function notAPage(file: Uint8Array, address: string | URL): Uint8Array {
  if (!/^\s*</.test(new TextDecoder().decode(file.subarray(0, 64)))) return file;
  throw new SandsweepError(RESULTS.indexOf('malformed'), `${String(address)}: the server sent a page, as some do for a file that is missing`);
}

// One WebAssembly module and its memory, which all the players of its media share.
export class Runtime {
  /** Each entry of the package sets it. */
  static find: (media: Media) => Promise<{factory: ModuleFactory; bytes: BufferSource}>;
  private static readonly loading = new Map<Media, Promise<Runtime>>();

  private view: DataView | undefined;

  private constructor(readonly module: Module, readonly media: Media) {}

  static load(media: Media): Promise<Runtime> {
    const runtime = Runtime.loading.get(media) ?? Runtime.instantiate(media);
    Runtime.loading.set(media, runtime);
    // So that a download that failed is tried again.
    runtime.catch(() => Runtime.loading.delete(media));
    return runtime;
  }

  private static async instantiate(media: Media): Promise<Runtime> {
    const {factory, bytes} = await Runtime.find(media);
    const compiled = await WebAssembly.compile(bytes);
    const module = await new Promise<Module>((resolve, reject) => {
      factory({
        locateFile: (name) => name,
        instantiateWasm(imports, done) {
          WebAssembly.instantiate(compiled, imports).then(done).catch(reject);
          return {};
        },
      }).then(resolve, reject);
    });
    return new Runtime(module, media);
  }

  // Growing replaces the buffer.
  get memory(): DataView {
    const {buffer} = this.module.HEAPU8;
    if (this.view?.buffer !== buffer) this.view = new DataView(buffer);
    return this.view;
  }

  call(name: string, ...values: number[]): number {
    const call: Call = `_sandsweep_${name}`;
    const exported = this.module[call];
    if (!exported) throw new Error(`this WebAssembly module is of another version: it lacks ${call}`);
    return exported(...values);
  }

  copy(address: number, size: number): Uint8Array<ArrayBuffer> {
    return this.module.HEAPU8.slice(address, address + size);
  }

  text(address: number): string {
    return new TextDecoder().decode(this.module.HEAPU8.subarray(address, this.module.HEAPU8.indexOf(0, address)));
  }

  /** A block with these bytes and a zero after them, which the caller frees. */
  keep(bytes: Uint8Array): number {
    const address = this.module._malloc(bytes.length + 1) >>> 0;
    if (address === 0) throw new SandsweepError(RESULTS.indexOf('out_of_memory'), 'out of memory');
    this.module.HEAPU8.set(bytes, address);
    this.module.HEAPU8[address + bytes.length] = 0;
    return address;
  }

  withBytes<Result>(file: Bytes, use: (address: number, size: number) => Result): Result {
    const bytes = bytesOf(file);
    const address = this.keep(bytes);
    try {
      return use(address, bytes.length);
    } finally {
      this.module._free(address);
    }
  }

  withValue<Value, Result>(layout: Layout<Value>, value: Loose<Value>, use: (address: number) => Result): Result {
    const bytes = new Uint8Array(layout.size);
    layout.write(new DataView(bytes.buffer), 0, value);
    return this.withBytes(bytes, use);
  }

  /** What `fill` leaves in a block that starts as `value`. */
  filled<Value>(layout: Layout<Value>, value: Loose<Value>, fill: (address: number) => unknown): Value {
    return this.withValue(layout, value, (address) => {
      fill(address);
      return layout.read(this.memory, address);
    });
  }
}

/** The level of sandsweep.h that the package's runtime has. */
export async function apiLevel(media: Media = 'sand'): Promise<number> {
  return (await Runtime.load(media)).call('api_level');
}
