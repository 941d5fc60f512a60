// The playable page's entry: the package, with its module inside.
import factory from 'sandsweep-all.js';
import bytes from 'sandsweep-all.wasm';
import {Runtime} from './core/runtime.js';

Runtime.find = () => Promise.resolve({factory, bytes});

export {Banner} from './core/banner.js';
export {vibrate} from './core/haptics.js';
export {LiveLink} from './core/live_link.js';
export {NOTICES} from './core/names.js';
export {Player} from './core/player.js';
export {Sound} from './core/sound.js';
