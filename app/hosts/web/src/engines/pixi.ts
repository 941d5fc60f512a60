import {
  Container, type DestroyOptions, type FederatedPointerEvent, Rectangle, type Renderer, RenderTexture, Sprite, type Texture,
  WebGLRenderer,
} from 'pixi.js';
import {Dig, type DigOptions, drawOptionsOf, type Look, type PresetSource} from '../core/dig.js';
import {fitted, Pixels} from '../core/pixels.js';
import {pauseWithPage} from '../core/strokes.js';
import type {HostTexture, Phase} from '../core/types.js';

export interface SandsweepViewOptions extends DigOptions {
  /** The room that it has, in its own units. The dig keeps its shape in the middle. */
  width: number;
  height: number;
  look?: Look<Texture>;
}

/** A dig in a PixiJS 8 scene. It draws in the renderer's own context, and is moved, tinted and masked as any container is. */
export class SandsweepView extends Container {
  /** Each of its members may be changed at any time. So may those of `room`. */
  look: Look<Texture>;
  readonly room: {width: number; height: number};
  private readonly picture = this.addChild(new Sprite());
  private readonly pixels = new Pixels();
  private readonly fingers = new Set<number>();
  private readonly life = new AbortController();
  private target: RenderTexture | undefined;

  private constructor(private readonly renderer: WebGLRenderer, readonly dig: Dig, {width, height, look = {}}: SandsweepViewOptions) {
    super();
    this.look = look;
    this.room = {width, height};
    this.eventMode = 'static';
    this.layOut();
    this.onRender = () => { this.update(); };
    this.on('pointerdown', (event) => {
      if (event.button === 0) this.feed(event, 'down');
    });
    this.on('globalpointermove', (event) => { this.feed(event, 'move'); });
    for (const name of ['pointerup', 'pointerupoutside'] as const) this.on(name, (event) => { this.feed(event, 'up'); });
    // PixiJS does not pass this one on.
    addEventListener('pointercancel', ({pointerId}) => {
      if (this.fingers.delete(pointerId)) dig.touch(pointerId, 'cancel', 0, 0, 1);
    }, {signal: this.life.signal});
    pauseWithPage(dig, this.life.signal);
  }

  static async create(renderer: Renderer, preset: PresetSource, options: SandsweepViewOptions): Promise<SandsweepView> {
    if (!(renderer instanceof WebGLRenderer)) throw new TypeError("Sandsweep needs PixiJS's WebGL renderer: set preference to 'webgl'");
    return new SandsweepView(renderer, await Dig.create(preset, {...options, gl: renderer.gl}), options);
  }

  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    this.life.abort();
    this.dig.destroy();
    this.picture.destroy();
    this.target?.destroy(true);
    super.destroy(options);
  }

  private layOut(): Rectangle {
    const [width, height] = fitted(this.dig.aspect, this.room.width, this.room.height);
    const area = new Rectangle((this.room.width - width) / 2, (this.room.height - height) / 2, width, height);
    this.picture.position.set(area.x, area.y);
    this.picture.setSize(width, height);
    return (this.hitArea = area);
  }

  private feed(event: FederatedPointerEvent, phase: Phase): void {
    const {pointerId, pointerType, pressure} = event;
    if (phase === 'down') this.fingers.add(pointerId);
    if (!this.fingers.has(pointerId)) return;
    if (phase === 'up') this.fingers.delete(pointerId);
    const {x, y} = this.toLocal(event.global);
    const area = this.layOut();
    this.dig.touch(pointerId, phase, (x - area.x) / area.width, (y - area.y) / area.height, area.width / area.height, {pointerType, pressure});
  }

  private update(): void {
    const {renderer, pixels, dig} = this;
    if (renderer.gl.isContextLost() || !this.visible) {
      dig.pause();
      return;
    }
    dig.update();
    if (this.destroyed) return;
    const {a, b, c, d} = this.getGlobalTransform();
    const {width, height} = this.layOut();
    const resized = pixels.follow(width * Math.hypot(a, b) * renderer.resolution, height * Math.hypot(c, d) * renderer.resolution);
    if (resized) {
      const before = this.target;
      this.picture.texture = this.target = RenderTexture.create({width: pixels.width, height: pixels.height, autoGarbageCollect: false});
      before?.destroy(true);
      this.layOut();
    }
    if (!this.target) return;
    const options = {
      ...drawOptionsOf(this.look, (texture) => this.describe(texture)),
      texture: this.describe(this.target).texture as WebGLTexture,
      viewport: [0, 0, pixels.width, pixels.height] as const,
      flipY: true,
      onlyChanges: true,
    };
    if (dig.player.needsDraw(options)) dig.player.draw(options);
  }

  private describe({source, uvs, width, height}: Texture): HostTexture {
    return {
      texture: this.renderer.texture.getGlSource(source).texture,
      premultiplied: source.alphaMode !== 'no-premultiply-alpha',
      mipmaps: source.mipLevelCount > 1,
      region: [uvs.x0, uvs.y0, uvs.x2, uvs.y2],
      aspect: width / height,
    };
  }
}
