import {Banner} from './banner.js';
import {type Address, files, isAddress} from './files.js';
import {vibrate} from './haptics.js';
import type {LiveLink} from './live_link.js';
import {Player} from './player.js';
import {bytesOf, mediaFor, notAPage, SandsweepError} from './runtime.js';
import type {Clips, Sound} from './sound.js';
import type {Bytes, Cue, DigEvent, DrawOptions, Ending, Notice, Phase, PlayerOptions, Pull, Quality, Status, Tool, Won} from './types.js';
import './wasm.js';

const TICKS_PER_SECOND = 60;
const LONGEST_FRAME = 0.1;
const STALE_TICKS = 20;

/** A preset's address, or its bytes. */
export type PresetSource = Address | Exclude<Bytes, string>;
/** The id of a prize that the banner lists. Or else any prize's file or a PNG, by its address or as bytes. */
export type PrizeSource = string | (Omit<Won, 'file'> & {file: PresetSource});

/** How a view draws. Each may change at any time. `Texture` is its engine's. */
export interface Look<Texture> {
  quality?: Quality;
  renderScale?: number;
  /** How far in from its sides the picture fades, up to 0.5 of the shorter one. */
  softEdge?: number;
  hideBackdrop?: boolean;
  hidePrizes?: boolean;
  /** The game's own pictures, in place of the preset's. Progress keeps the preset's masks. */
  backdrop?: Texture;
  prizes?: readonly (Texture | undefined)[];
  /** Those change, and are read again for each frame. */
  animated?: boolean;
  /** Only the prizes' colours change, which costs far less. */
  keepsOutline?: boolean;
}

export interface DigOptions extends Pick<PlayerOptions, 'group' | 'media' | 'record' | 'wipe'> {
  /** The address that Play on phone shows, for a debug build. The dig then follows each edit, and is sent back. */
  link?: Address | undefined;
  /** The clips that it plays, or the address of a folder of them. Without any it is silent. */
  sounds?: Clips | Address | undefined;
  /** A node of the game's own audio, for them to play through. */
  audioOutput?: AudioNode | undefined;
  /** False keeps the phone still. */
  vibrates?: boolean;
}

export interface DigEvents {
  glimpse: DigEvent;
  recognised: DigEvent;
  complete: DigEvent & {ending: Ending};
  /** One prize has reached one of those three. */
  prize: DigEvent;
  progress: number;
  notice: Notice;
  /** Another preset plays. */
  load: {kept: boolean};
  /** A banner's next dig has begun. */
  pull: Pull;
  /** For a game that plays its own sounds and pulses. */
  cue: Cue;
  /** From the live link, or a clip that could not be loaded. */
  error: unknown;
}

// Gives `use` the preset's bytes. A refusal then names the address that they came from.
async function withPreset<Result>(source: PresetSource, use: (bytes: Uint8Array, address?: Address) => Promise<Result>): Promise<Result> {
  if (!isAddress(source)) return use(bytesOf(source));
  return use(notAPage(await files.read(source), source), source).catch((error: unknown) => {
    if (error instanceof SandsweepError) error.message = `${String(source)}: ${error.message}`;
    throw error;
  });
}

async function fetchPrizes(sources: readonly PrizeSource[], banner: Banner | undefined): Promise<Won[]> {
  if (!banner) throw new TypeError('only a banner has pulls, and this preset is not one');
  const listed = banner.prizes(sources.filter((source) => typeof source === 'string'));
  return Promise.all(sources.map(async (source) => {
    if (typeof source === 'string') return (await listed).find(({id}) => id === source) as Won;
    return withPreset(source.file, (file) => Promise.resolve({...source, file}));
  }));
}

/** A player with its clock and its events. Each engine's view has one. */
export class Dig {
  /** If false, time passes only through advance(). */
  autoAdvance = true;
  /** Whether pulses go to the phone's motor, where the browser has one. */
  vibrates = true;
  /** Made from `sounds` in the options. It has `muted` and `volume`. */
  sound: Sound | undefined;
  /** What the preset lists, if it is a banner. */
  banner: Banner | undefined;

  private readonly listeners = new Map<keyof DigEvents, Set<(detail: never) => void>>();
  private link: LiveLink | undefined;
  private seconds = 0;
  private firstTick = 0;  // When the clock read 0.
  private frameBegan: number | undefined;
  private progress = 0;
  private loads = 0;
  private pulls = 0;
  private pulled: Pull | undefined;

  private constructor(private current: Player, private readonly options: PlayerOptions) {}

  static async create(preset: PresetSource, all: DigOptions & Pick<PlayerOptions, 'gl'> = {}): Promise<Dig> {
    const {link, sounds, audioOutput, vibrates = true, ...wanted} = all;
    const options = {...wanted, record: Boolean(wanted.record) || Boolean(link)};
    // A game with no sounds never fetches their code.
    const audio = sounds && await import('./sound.js');
    const dig = await withPreset(preset, async (bytes, address) =>
      Object.assign(new Dig(await Player.create(bytes, options), options), {banner: Banner.of(bytes, address), vibrates}));
    if (audio) {
      dig.sound = new audio.Sound(sounds, audioOutput);
      dig.sound.ready.catch((error: unknown) => { dig.emit('error', error); });
    }
    if (link) {
      const {LiveLink: Link} = await import('./live_link.js');
      dig.link = new Link(link, {
        player: () => dig.player,
        load: (bytes, address) => dig.play(bytes, ++dig.loads, address),
        pulled: () => dig.pulled,
        pull(again) { dig.bury(again); },
        onFailure(error) { dig.emit('error', error); },
      });
    }
    return dig;
  }

  /** For every other call. A load() of water into a dig of sand replaces it. */
  get player(): Player { return this.current; }

  /** The picture's width over its height, unless it may have any, as water that is seen from the side. */
  get aspect(): number | undefined {
    const {kind, width, height} = this.player.status();
    return kind === 'water' && this.player.getSetting('camera.view')[0] !== 0 ? undefined : width / height;
  }

  /** Returns what stops it. */
  on<Name extends keyof DigEvents>(name: Name, listener: (detail: DigEvents[Name]) => void): () => void {
    const listeners = this.listeners.get(name) ?? new Set();
    this.listeners.set(name, listeners.add(listener));
    return () => { listeners.delete(listener); };
  }

  /** Plays another preset. If only its look differs, the dig goes on, and this gives true. */
  load(preset: PresetSource): Promise<boolean> {
    const turn = ++this.loads;
    return withPreset(preset, (bytes, address) => this.play(bytes, turn, address));
  }

  private async play(bytes: Uint8Array, turn: number, address?: Address): Promise<boolean> {
    const outgrown = this.player.media === 'sand' && mediaFor(bytes) === 'all' && !this.options.media && !this.options.group;
    const larger = outgrown ? await Player.create(bytes, this.options) : undefined;
    // A later load, or destroy(), has overtaken it.
    if (turn !== this.loads) {
      larger?.destroy();
      return false;
    }
    const kept = !larger && this.player.reload(bytes);
    if (larger) {
      this.current.destroy();
      this.current = larger;
    }
    this.banner = Banner.of(bytes, address);
    if (!this.banner) this.pulled = undefined;
    if (!kept) this.resetClock();
    this.emit('load', {kept});
    return kept;
  }

  /** For a banner. Fetches what was won, one prize or up to ten, and buries it as `seed` says. Until then the last dig goes on. */
  async pull(prizes: PrizeSource | readonly PrizeSource[], seed: number): Promise<void> {
    const turn = ++this.pulls;
    const won = await fetchPrizes([prizes].flat(), this.banner);
    // A later pull, or destroy(), may have overtaken it.
    if (turn === this.pulls) this.bury({prizes: won, seed});
  }

  private bury(pull: Pull): void {
    this.link?.sendDig();
    this.player.pull(pull.prizes, pull.seed);
    this.link?.beginDig();
    this.pulled = pull;
    this.resetClock();
    this.emit('pull', pull);
  }

  /** Call it for each frame. */
  update(now = performance.now()): void {
    const elapsed = this.frameBegan === undefined ? 0 : now - this.frameBegan;
    this.frameBegan = now;
    if (!this.autoAdvance) return;
    this.advance(Math.min(Math.max(elapsed / 1000, 0), LONGEST_FRAME));
    if (this.link && elapsed > 0 && !this.player.status().atRest) this.link.noteFrame(elapsed);
  }

  /** Lets that much time pass. A device that cannot keep up plays slowly, so that touches never queue behind a backlog. */
  advance(seconds: number): void {
    // The runtime works cues out only once it has been asked for some.
    const early = this.player.cues();
    this.seconds += seconds;
    for (let reached = -1; reached < this.simulatedSeconds();) {
      reached = this.simulatedSeconds();
      this.player.advance(this.seconds);
      // A call by hand may ask for more than the runtime does at once.
      if (seconds <= LONGEST_FRAME) break;
    }
    this.seconds = Math.min(this.seconds, this.simulatedSeconds() + 2 / TICKS_PER_SECOND);
    this.announce([...early, ...this.player.cues()]);
  }

  /** `x` and `y` run from 0 to 1 across a picture whose width over its height is `aspect`. */
  touch(id: number, phase: Phase, x: number, y: number, aspect: number, pointer: Partial<PointerEvent> = {}): void {
    const late = this.autoAdvance ? ((pointer.timeStamp ?? performance.now()) - (this.frameBegan ?? Infinity)) / 1000 : 0;
    // Only a pen's pressure is real, and some give 0 throughout.
    const pressure = pointer.pointerType === 'pen' && pointer.pressure ? pointer.pressure : 1;
    this.player.touch(this.seconds + Math.min(Math.max(late, 0), LONGEST_FRAME), id, phase, ...this.player.aimPoint(aspect, x, y), pressure);
    this.link?.noteTouch();
  }

  /** Lifts every finger, and stops the clock and the sound until the next update(). */
  pause(): void {
    this.player.cancelTouches(this.seconds);
    this.frameBegan = undefined;
    this.sound?.hush();
  }

  restart(): void {
    this.link?.sendDig();
    this.link?.beginDig();
    this.player.restart();
    this.resetClock();
  }

  restore(saved: Bytes): void {
    this.player.restore(saved);
    this.resetClock();
    this.pause();
  }

  /** For the game's server, whose Player can verify() it. It needs `record` in the options. */
  receipt(): string { return this.player.receipt(); }

  /** As a Player's. The dig then stands where the receipt ends. */
  verify(receipt: Bytes, mostTicks?: number): Status {
    try {
      return this.player.verify(receipt, mostTicks);
    } finally {
      this.resetClock();
    }
  }

  skip(): void { this.player.skip(this.seconds); }
  setTool(tool: Tool): void { this.player.setTool(this.seconds, tool); }
  tilt(x: number, y: number): void { this.player.tilt(this.seconds, x, y); }

  destroy(): void {
    ++this.loads;
    ++this.pulls;
    this.sound?.destroy();
    this.link?.close();
    this.listeners.clear();
    this.player.destroy();
  }

  private emit<Name extends keyof DigEvents>(name: Name, detail: DigEvents[Name]): void {
    const listeners = [...this.listeners.get(name) ?? []] as ((given: DigEvents[Name]) => void)[];
    if (name === 'error' && listeners.length === 0) console.error(detail);
    for (const listener of listeners) {
      // One that throws must not cost the player the prize, nor stop the engine's loop.
      try {
        listener(detail);
      } catch (error) {
        console.error(error);
      }
    }
  }

  // All are taken first, since a listener may restart or destroy the dig.
  private announce(cues: readonly Cue[]): void {
    const {player} = this;
    const {progress, ending, tick} = player.status();
    const [ofPrizes, events, notices] = [[...player.prizeEvents()], [...player.events()], [...player.notices()]];
    // A leap in time must not sound all that it passed.
    const fresh = cues.filter((cue) => tick - cue.tick < STALE_TICKS);
    this.sound?.play(fresh, player.signals());
    if (this.vibrates) vibrate(fresh);
    for (const cue of cues) this.emit('cue', cue);
    if (progress !== this.progress) this.emit('progress', this.progress = progress);
    for (const event of ofPrizes) this.emit('prize', event);
    for (const event of events) this.emit(event.name, {...event, ending});
    for (const notice of notices) this.emit('notice', notice);
  }

  private resetClock(): void {
    this.sound?.hush();
    this.seconds = 0;
    this.firstTick = this.player.status().tick;
  }

  private simulatedSeconds(): number { return (this.player.status().tick - this.firstTick) / TICKS_PER_SECOND; }
}

/** A look as draw options. `describe` gives an engine's texture as WebGL has it. */
export function drawOptionsOf<Texture>(look: Look<Texture>, describe: (texture: Texture) => NonNullable<DrawOptions['backdrop']>): DrawOptions {
  const {backdrop, prizes = [], animated, keepsOutline = false, ...rest} = look;
  return {
    ...rest,
    ...backdrop && {backdrop: describe(backdrop)},
    prizes: prizes.map((prize) => prize && {...describe(prize), keepsOutline}),
    texturesVersion: animated ? 0 : 1,
    colours: 'display',
  };
}
