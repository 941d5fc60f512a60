// The build puts Emscripten's script in this one's place.
import type {ModuleFactory} from '../core/module.js';

declare const factory: ModuleFactory;
export default factory;
