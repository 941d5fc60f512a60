import {Context} from './context.js';
import {Runtime, SandsweepError} from './runtime.js';
import {word} from './structs.js';
import type {Media} from './types.js';

/** Its players share their programs, and pictures that are the same. Those that draw must use one context. */
export class Group {
  private constructor(
    /** @internal */ readonly runtime: Runtime,
    /** @internal */ public handle: number,
    private readonly context: Context | undefined,
  ) {}

  static async create({gl, media = 'all'}: {gl?: WebGL2RenderingContext; media?: Media} = {}): Promise<Group> {
    const runtime = await Runtime.load(media);
    const handle = runtime.filled(word, 0, (made) => {
      const result = runtime.call('create_group', 0, made);
      if (result !== 0) throw new SandsweepError(result, 'the group could not be made');
    });
    return new Group(runtime, handle, gl && Context.join(runtime, gl));
  }

  /** @internal */
  get gl(): WebGL2RenderingContext | undefined { return this.context?.gl; }

  /** Its players may outlive it. */
  destroy(): void {
    if (this.handle === 0) return;
    const destroy = (): number => this.runtime.call('destroy_group', this.handle);
    if (this.context) this.context.use(destroy);
    else destroy();
    this.context?.leave();
    this.handle = 0;
  }
}
