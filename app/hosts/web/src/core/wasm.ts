// Where the two WebAssembly modules come from. A game fetches only the one that it needs.
import {files, isAddress} from './files.js';
import {Runtime} from './runtime.js';
import type {Media} from './types.js';

/** An address, or the file's bytes. */
export type WasmSource = string | URL | BufferSource;

// Bundlers find the files by these very words.
const defaults: Record<Media, () => URL> = {
  sand: () => new URL('../wasm/sandsweep-sand.wasm', import.meta.url),
  all: () => new URL('../wasm/sandsweep-all.wasm', import.meta.url),
};
const chosen: Partial<Record<Media, WasmSource>> = {};

/** For a bundler that does not copy the package's `.wasm` files. Call it before the first player is made. */
export function useWasm(sources: Partial<Record<Media, WasmSource>>): void {
  Object.assign(chosen, sources);
}

Runtime.find = async (media) => {
  const source = chosen[media] ?? defaults[media]();
  const [script, bytes] = await Promise.all([
    media === 'sand' ? import('../wasm/sandsweep-sand.js') : import('../wasm/sandsweep-all.js'),
    isAddress(source) ? files.read(source) : source,
  ]);
  return {factory: script.default, bytes};
};
