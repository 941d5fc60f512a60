// Copy this file into a Cocos Creator 3.8 project's assets. It plays in web builds.
import {
  _decorator, AudioClip, Component, EventHandler, type EventTouch, JsonAsset, Node, Sprite, SpriteFrame, Texture2D, UITransform,
  Vec3, view,
} from 'cc';
import {CanvasDig, type Clips, type Dig, type Phase, type PrizeSource} from 'sandsweep';

const {ccclass, property, requireComponent} = _decorator;
const PHASES: [string, Phase][] = [
  [Node.EventType.TOUCH_START, 'down'], [Node.EventType.TOUCH_MOVE, 'move'], [Node.EventType.TOUCH_END, 'up'],
  // Cocos also sends this for a finger that lifts outside the node.
  [Node.EventType.TOUCH_CANCEL, 'up'],
];

const bytesOf = (asset: JsonAsset): Uint8Array => new TextEncoder().encode(JSON.stringify(asset.json));

/** Fills its node with a dig, so give the node the preset's shape. The node emits a Dig's events. */
@ccclass('SandsweepView')
@requireComponent(Sprite)
export class SandsweepView extends Component {
  @property({type: JsonAsset, tooltip: 'A preset or a banner that Sandsweep exported'})
  preset: JsonAsset | null = null;

  @property({tooltip: 'Lets the scene show where the sand has gone'})
  hideBackdrop = false;

  @property({range: [0, 0.5, 0.01], slide: true, tooltip: 'How far in from its sides the picture fades'})
  softEdge = 0;

  @property({type: [AudioClip], tooltip: 'Each is named loop, scrape, crack, prize_touch, glimpse, recognised or complete'})
  sounds: AudioClip[] = [];

  @property({type: [AudioClip], tooltip: 'In place of the loop: for bare ground, then for each stratum from the bottom'})
  loops: (AudioClip | null)[] = [];

  @property
  muted = false;

  @property
  vibrates = true;

  @property({tooltip: 'Keeps the input, for dig.receipt()'})
  record = false;

  @property({type: [EventHandler]})
  onComplete: EventHandler[] = [];

  private shown: CanvasDig | undefined;
  private texture: Texture2D | undefined;
  private playing: JsonAsset | null = null;
  private loading: Promise<unknown> = Promise.resolve();

  /** Once it has loaded. */
  get dig(): Dig | undefined { return this.shown?.dig; }

  /** Buries what was won in the banner. A prize is its JSON asset, or `{file, rarity}` with an address or a PNG's bytes. */
  async pull(prizes: readonly (JsonAsset | Exclude<PrizeSource, string>)[], seed: number): Promise<void> {
    if (this.preset !== this.playing) this.load(this.preset);
    await this.loading;
    if (!this.dig) throw new Error('the SandsweepView has no banner');
    await this.dig.pull(prizes.map((prize) => (prize instanceof JsonAsset ? {file: bytesOf(prize)} : prize)), seed);
  }

  override onLoad(): void {
    for (const [name, phase] of PHASES) this.node.on(name, (event: EventTouch) => { this.feed(event, phase); });
  }

  override onDisable(): void { this.dig?.pause(); }

  override onDestroy(): void {
    this.shown?.destroy();
    this.texture?.destroy();
  }

  override update(): void {
    if (this.preset !== this.playing) this.load(this.preset);
    const area = this.getComponent(UITransform);
    if (!this.shown || !area) return;
    Object.assign(this.shown.look, {hideBackdrop: this.hideBackdrop, softEdge: this.softEdge});
    this.shown.dig.vibrates = this.vibrates;
    if (this.shown.dig.sound) this.shown.dig.sound.muted = this.muted;
    const {x, y} = this.node.worldScale;
    if (this.shown.update(Math.abs(area.width * x) * view.getScaleX(), Math.abs(area.height * y) * view.getScaleY())) this.show(this.shown.canvas);
  }

  private load(preset: JsonAsset | null): void {
    this.playing = preset;
    if (!preset) return;
    const bytes = bytesOf(preset);
    this.loading = this.loading.then(async () => (this.dig ? this.dig.load(bytes) : this.begin(bytes))).catch(console.error);
  }

  // Cocos's own sources have no pitch, so the clips' files go to Web Audio.
  private clips(): Clips | undefined {
    if (this.sounds.length + this.loops.length === 0) return undefined;
    const clips: Clips = {loops: this.loops.map((clip) => clip?.nativeUrl)};
    for (const {name, nativeUrl} of this.sounds) Object.assign(clips, {[name]: nativeUrl});
    return clips;
  }

  private async begin(preset: Uint8Array): Promise<void> {
    const shown = await CanvasDig.create(preset, {sounds: this.clips(), record: this.record});
    if (!this.isValid) {
      shown.destroy();
      return;
    }
    this.shown = shown;
    for (const name of ['glimpse', 'recognised', 'complete', 'prize', 'progress', 'pull', 'cue'] as const) {
      shown.dig.on(name, (detail) => { this.node.emit(name, detail); });
    }
    shown.dig.on('complete', (detail) => { EventHandler.emitEvents(this.onComplete, detail); });
  }

  private show(canvas: HTMLCanvasElement): void {
    const {width, height} = canvas;
    const sprite = this.getComponent(Sprite);
    if (sprite && (this.texture?.width !== width || this.texture.height !== height)) {
      const before = [sprite.spriteFrame, this.texture];
      this.texture = new Texture2D();
      this.texture.reset({width, height, format: Texture2D.PixelFormat.RGBA8888});
      this.texture.setWrapMode(Texture2D.WrapMode.CLAMP_TO_EDGE, Texture2D.WrapMode.CLAMP_TO_EDGE);
      sprite.sizeMode = Sprite.SizeMode.CUSTOM;
      // A frame in the dynamic atlas would be a copy that never changes.
      sprite.spriteFrame = Object.assign(new SpriteFrame(), {packable: false, texture: this.texture});
      if (before[1]) for (const asset of before) asset?.destroy();
    }
    this.texture?.uploadData(canvas);
  }

  private feed(event: EventTouch, phase: Phase): void {
    const area = this.getComponent(UITransform);
    if (!area) return;
    // Or a ScrollView would take the stroke for a scroll.
    event.propagationStopped = true;
    const at = event.getUILocation();
    const {x, y} = area.convertToNodeSpaceAR(new Vec3(at.x, at.y, 0));
    this.dig?.touch(event.getID() ?? 0, phase, area.anchorX + x / area.width, 1 - area.anchorY - y / area.height, area.width / area.height);
  }
}
