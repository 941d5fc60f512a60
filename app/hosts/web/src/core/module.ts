// What Emscripten makes of the runtime.

export type Call = `_sandsweep_${string}`;
export type ObjectTable = (object | null)[];

export interface Module {
  [call: Call]: ((...values: number[]) => number) | undefined;
  _malloc(size: number): number;
  _free(address: number): void;
  _webgl_loader(): number;
  HEAPU8: Uint8Array;
  GL: Record<'buffers' | 'framebuffers' | 'programs' | 'samplers' | 'textures' | 'vaos', ObjectTable> & {
    registerContext(gl: object, options: object): number;
    makeContextCurrent(context: number): void;
    deleteContext(context: number): void;
    getNewId(table: ObjectTable): number;
  };
}

export type ModuleFactory = (hooks: {
  locateFile(name: string): string;
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
}) => Promise<Module>;
