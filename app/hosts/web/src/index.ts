export {CanvasDig, type CanvasDigOptions} from './core/canvas_dig.js';
export {Dig, type DigEvents, type DigOptions, type Look, type PresetSource} from './core/dig.js';
export {Group} from './core/group.js';
export {Player} from './core/player.js';
export {apiLevel, SandsweepError} from './core/runtime.js';
export type * from './core/types.js';
export {useWasm, type WasmSource} from './core/wasm.js';
