import type {ObjectTable} from './module.js';
import type {Runtime} from './runtime.js';

// A game's WebGL context, as the runtime sees it. C names objects by number, and Emscripten has numbers only for those
// that it made. So the game's own are lent one for the length of a call, or putting the state back would unbind them.
export class Context {
  private static readonly known = new WeakMap<Runtime, WeakMap<WebGL2RenderingContext, Context>>();

  private readonly facade: Record<string, unknown> = {};
  private readonly names = new WeakMap<object, number>();
  private lent: [ObjectTable, number][] = [];
  private users = 0;
  private handle = 0;

  private constructor(private readonly runtime: Runtime, readonly gl: WebGL2RenderingContext) {
    const members = gl as unknown as Record<string, unknown>;
    for (const key in members) {
      const member = members[key];
      if (typeof member === 'function') this.facade[key] = member.bind(gl);
    }
    const numbered = (value: unknown): unknown => (this.tableOf(value) ? {name: this.nameOf(value as object)} : value);
    this.facade.getParameter = (name: number) => numbered(gl.getParameter(name));
    this.facade.getIndexedParameter = (name: number, index: number) => {
      const value: unknown = gl.getIndexedParameter(name, index);
      return value instanceof WebGLBuffer ? this.nameOf(value) : value;
    };
  }

  /** Each call needs a leave(). */
  static join(runtime: Runtime, gl: WebGL2RenderingContext): Context {
    if (typeof WebGL2RenderingContext === 'undefined' || !(gl instanceof WebGL2RenderingContext)) {
      throw new TypeError('Sandsweep draws with WebGL 2. For an engine with another context, use CanvasDig');
    }
    const contexts = Context.known.get(runtime) ?? new WeakMap<WebGL2RenderingContext, Context>();
    const context = contexts.get(gl) ?? new Context(runtime, gl);
    Context.known.set(runtime, contexts.set(gl, context));
    if (context.users++ === 0) {
      context.handle = runtime.module.GL.registerContext(context.facade, {majorVersion: 2, enableExtensionsByDefault: false});
    }
    return context;
  }

  leave(): void {
    if (--this.users === 0) this.runtime.module.GL.deleteContext(this.handle);
  }

  use<Result>(job: () => Result): Result {
    this.runtime.module.GL.makeContextCurrent(this.handle);
    // Emscripten's notes of these are from before the game's own calls.
    this.facade.currentPixelPackBufferBinding = this.facade.currentPixelUnpackBufferBinding = 0;
    try {
      return job();
    } finally {
      for (const [table, name] of this.lent) table[name] = null;
      this.lent = [];
    }
  }

  /** Only within use(). An object keeps its number from call to call. */
  nameOf(object: object): number {
    const table = this.tableOf(object);
    if (!table) throw new TypeError('expected an object of WebGL');
    const own = (object as {name?: number}).name;
    if (own !== undefined && table[own] === object) return own;
    const name = this.names.get(object) ?? this.runtime.module.GL.getNewId(table);
    this.names.set(object, name);
    table[name] = object;
    this.lent.push([table, name]);
    return name;
  }

  private tableOf(value: unknown): ObjectTable | undefined {
    const {GL} = this.runtime.module;
    if (typeof value !== 'object') return undefined;
    if (value instanceof WebGLTexture) return GL.textures;
    if (value instanceof WebGLBuffer) return GL.buffers;
    if (value instanceof WebGLFramebuffer) return GL.framebuffers;
    if (value instanceof WebGLProgram) return GL.programs;
    if (value instanceof WebGLSampler) return GL.samplers;
    return value instanceof WebGLVertexArrayObject ? GL.vaos : undefined;
  }
}
