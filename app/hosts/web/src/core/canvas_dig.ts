import {Dig, type DigOptions, drawOptionsOf, type Look, type PresetSource} from './dig.js';
import {Pixels} from './pixels.js';
import type {HostTexture} from './types.js';

type Source = HTMLImageElement | HTMLCanvasElement | HTMLVideoElement | ImageBitmap | OffscreenCanvas;

export interface CanvasDigOptions extends Omit<DigOptions, 'group'> {
  look?: Look<Source>;
}

function sizeOf(source: Source): [number, number] {
  if ('videoWidth' in source) return [source.videoWidth, source.videoHeight];
  return 'naturalWidth' in source ? [source.naturalWidth, source.naturalHeight] : [source.width, source.height];
}

/** A dig on a canvas of its own, for a page, or for an engine that has no WebGL 2 to lend. Its alpha is premultiplied. */
export class CanvasDig {
  private readonly pixels = new Pixels();
  private textures = new Map<Source, WebGLTexture>();
  private holdsPicture = false;
  private destroyed = false;

  private constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly gl: WebGL2RenderingContext,
    readonly dig: Dig,
    /** Each of its members may be changed at any time. */
    public look: Look<Source>,
  ) {
    canvas.addEventListener('webglcontextlost', (event) => {
      if (!this.destroyed) event.preventDefault();  // Otherwise it never comes back.
    });
    canvas.addEventListener('webglcontextrestored', () => {
      this.textures.clear();
      this.holdsPicture = false;
    });
  }

  static async create(preset: PresetSource, {look = {}, ...options}: CanvasDigOptions = {}): Promise<CanvasDig> {
    const canvas = document.createElement('canvas');
    const gl = canvas.getContext('webgl2', {antialias: false, depth: false, preserveDrawingBuffer: true});
    if (!gl) throw new Error('this browser has no WebGL 2');
    return new CanvasDig(canvas, gl, await Dig.create(preset, {...options, gl}), look);
  }

  /** Call it for each frame, with how many pixels the picture covers. Returns true if the canvas has changed. */
  update(width: number, height: number, now?: number): boolean {
    const {canvas, gl, dig, pixels} = this;
    if (gl.isContextLost()) dig.pause();
    else dig.update(now);
    // A listener may have destroyed it.
    if (this.destroyed || gl.isContextLost()) return false;
    if (pixels.follow(width, height)) {
      Object.assign(canvas, {width: pixels.width, height: pixels.height});
      this.holdsPicture = false;
    }
    if (pixels.width === 0) return false;

    const unused = this.textures;
    this.textures = new Map();
    const options = drawOptionsOf(this.loadedLook(), (source) => this.upload(source, unused));
    for (const texture of unused.values()) gl.deleteTexture(texture);
    options.viewport = [0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight];
    if (this.holdsPicture && !dig.player.needsDraw(options)) return false;
    const opaque = !options.hideBackdrop && !options.softEdge && !options.backdrop;
    if (!opaque) gl.clear(gl.COLOR_BUFFER_BIT);
    dig.player.draw({...options, onlyChanges: true});
    this.holdsPicture = true;
    return true;
  }

  destroy(): void {
    if (this.destroyed) return;
    this.destroyed = true;
    this.dig.destroy();
    // A page may have only a few contexts.
    this.gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  // A picture that is still loading has no size.
  private loadedLook(): Look<Source> {
    const {backdrop, prizes = [], ...rest} = this.look;
    const loaded = (source: Source | undefined): Source | undefined => (source && sizeOf(source)[1] > 0 ? source : undefined);
    return {...rest, ...backdrop && loaded(backdrop) && {backdrop}, prizes: prizes.map(loaded)};
  }

  private upload(source: Source, held: Map<Source, WebGLTexture>): HostTexture {
    const {gl} = this;
    const known = this.textures.get(source) ?? held.get(source);
    const texture = known ?? gl.createTexture();
    held.delete(source);
    this.textures.set(source, texture);
    if (!known || this.look.animated) {
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, source);
      gl.generateMipmap(gl.TEXTURE_2D);
    }
    const [width, height] = sizeOf(source);
    return {texture, premultiplied: true, mipmaps: true, aspect: width / height};
  }
}
