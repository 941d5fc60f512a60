// What Emscripten builds from glue.cpp and the calls that CMakeLists.txt exports.
type ExportedCall =
  | '_malloc' | '_free'
  | `_page_${'create' | 'text' | 'touch' | 'draw' | 'needs_draw' | 'status' | 'next_event' |
              'next_notice' | 'hash' | 'recording'}`
  | `_sandsweep_${'destroy' | 'last_error' | 'tilt' | 'set_tool' | 'skip' | 'advance' | 'restart' | 'recover_gl' |
                  'queue_gesture' | 'cancel_touches'}`;

interface SandsweepModule extends Record<ExportedCall, (...values: number[]) => number> {
  HEAPU8: Uint8Array;
  HEAPF64: Float64Array;
  UTF8ToString(address: number): string;
  GL: {
    registerContext(gl: WebGL2RenderingContext, options: object): number;
    makeContextCurrent(context: number): void;
  };
}

declare function loadSandsweep(): Promise<SandsweepModule>;
