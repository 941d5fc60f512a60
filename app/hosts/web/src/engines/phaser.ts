import Phaser from 'phaser';
import {CanvasDig, type CanvasDigOptions} from '../core/canvas_dig.js';
import type {Dig, DigOptions, PresetSource} from '../core/dig.js';
import {isAddress} from '../core/files.js';
import {fitted} from '../core/pixels.js';
import type {Clip} from '../core/sound.js';
import {pauseWithPage} from '../core/strokes.js';
import type {Phase} from '../core/types.js';

export interface SandsweepViewOptions extends CanvasDigOptions {
  /** The room that it has, in its own units. The dig keeps its shape in the middle. */
  width: number;
  height: number;
}

let texturesMade = 0;

// The game's mute and volume then apply, and a clip may be a key of what it has loaded.
function throughGame({sound, cache}: Phaser.Scene, {sounds, audioOutput}: DigOptions): DigOptions {
  if (audioOutput || !sounds) return {};
  if (!(sound instanceof Phaser.Sound.WebAudioSoundManager)) return sound instanceof Phaser.Sound.NoAudioSoundManager ? {sounds: undefined} : {};
  if (isAddress(sounds)) return {audioOutput: sound.destination};
  const loaded = (clip: Clip | undefined): Clip | undefined => (typeof clip === 'string' && cache.audio.exists(clip) ? cache.audio.get(clip) as AudioBuffer : clip);
  const {loops = [], ...named} = sounds;
  const clips = Object.fromEntries(Object.entries(named).map(([name, clip]) => [name, loaded(clip)]));
  return {audioOutput: sound.destination, sounds: {...clips, loops: loops.map(loaded)}};
}

/**
 * A dig in a Phaser scene, centred on its position. Phaser's context is WebGL 1, so it draws on a canvas of its own, which is
 * copied when it changes. For several fingers, set `input.activePointers` in the game's config.
 */
export class SandsweepView extends Phaser.GameObjects.Container {
  readonly dig: Dig;
  private readonly picture: Phaser.GameObjects.Image;
  private readonly fingers = new Map<number, Phaser.Cameras.Scene2D.Camera>();
  private readonly life = new AbortController();
  private shownTexture: Phaser.Textures.Texture | null = null;

  private constructor(scene: Phaser.Scene, x: number, y: number, private readonly shown: CanvasDig, {width, height}: SandsweepViewOptions) {
    super(scene, x, y);
    this.dig = shown.dig;
    this.picture = new Phaser.GameObjects.Image(scene, 0, 0, '__DEFAULT');
    this.add(this.picture).setSize(width, height).setInteractive();
    this.on(Phaser.Input.Events.GAMEOBJECT_POINTER_DOWN, (pointer: Phaser.Input.Pointer) => {
      if (pointer.button === 0) this.fingers.set(pointer.id, pointer.camera);
      this.feed(pointer, 'down');
    });
    const move = (pointer: Phaser.Input.Pointer): void => { this.feed(pointer, 'move'); };
    const up = (pointer: Phaser.Input.Pointer): void => { this.feed(pointer, pointer.wasCanceled ? 'cancel' : 'up'); };
    const pause = (): void => { this.dig.pause(); };
    this.listen(scene.input, Phaser.Input.Events.POINTER_MOVE, move);
    this.listen(scene.input, Phaser.Input.Events.POINTER_UP, up);
    this.listen(scene.input, Phaser.Input.Events.POINTER_UP_OUTSIDE, up);
    this.listen(scene.events, Phaser.Scenes.Events.PAUSE, pause);
    this.listen(scene.events, Phaser.Scenes.Events.SLEEP, pause);
    this.listen(scene.events, Phaser.Scenes.Events.POST_UPDATE, () => { this.refresh(); });
    pauseWithPage(this.dig, this.life.signal);
  }

  /** It is added to the scene. Its sounds play through the game's own, and may be keys of the audio cache. */
  static async create(scene: Phaser.Scene, x: number, y: number, preset: PresetSource, options: SandsweepViewOptions): Promise<SandsweepView> {
    const shown = await CanvasDig.create(preset, {...options, ...throughGame(scene, options)});
    return scene.add.existing(new SandsweepView(scene, x, y, shown, options));
  }

  /** Each of its members may be changed at any time. Its pictures are images, canvases or videos. */
  get look(): CanvasDig['look'] { return this.shown.look; }

  override destroy(fromScene?: boolean): void {
    this.life.abort();
    this.shown.destroy();
    super.destroy(fromScene);
    this.shownTexture?.destroy();
    this.shownTexture = null;
  }

  private listen(emitter: Phaser.Events.EventEmitter, name: string, listener: (pointer: Phaser.Input.Pointer) => void): void {
    emitter.on(name, listener);
    this.life.signal.addEventListener('abort', () => emitter.off(name, listener));
  }

  private feed(pointer: Phaser.Input.Pointer, phase: Phase): void {
    const camera = this.fingers.get(pointer.id);
    if (!camera) return;
    if (phase === 'up' || phase === 'cancel') this.fingers.delete(pointer.id);
    const inWorld = camera.getWorldPoint(pointer.x, pointer.y);
    const {x, y} = this.getWorldTransformMatrix().applyInverse(
      inWorld.x - camera.scrollX * (1 - this.scrollFactorX), inWorld.y - camera.scrollY * (1 - this.scrollFactorY));
    const [width, height] = fitted(this.dig.aspect, this.width, this.height);
    this.dig.touch(pointer.id, phase, 0.5 + x / width, 0.5 + y / height, width / height);
  }

  private refresh(): void {
    if (!this.visible) {
      this.dig.pause();
      return;
    }
    const {shown, scene} = this;
    const [width, height] = fitted(this.dig.aspect, this.width, this.height);
    const {scaleX, scaleY} = this.getWorldTransformMatrix();
    const {zoom} = scene.cameras.main;
    if (shown.update(width * scaleX * zoom, height * scaleY * zoom)) {
      const before = this.shownTexture;
      const source = before?.source[0];
      if (source?.width === shown.canvas.width && source.height === shown.canvas.height) {
        source.update();
      } else {
        const key = `sandsweep-${String(++texturesMade)}`;
        // addCanvas() would want a 2D context.
        this.shownTexture = scene.textures.addImage(key, shown.canvas as unknown as HTMLImageElement);
        this.picture.setTexture(key);
        if (before) scene.textures.remove(before);
      }
    }
    if (!this.life.signal.aborted) this.picture.setDisplaySize(width, height);
  }
}
