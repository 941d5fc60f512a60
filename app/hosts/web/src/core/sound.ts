import {type Address, files, isAddress} from './files.js';
import {CUES} from './names.js';
import {bytesOf} from './runtime.js';
import type {Cue, CueName, Signals} from './types.js';

const GLIDE_SECONDS = 0.02;
const PATIENCE_SECONDS = 0.3;
const DECODING_RATE = 44100;
const NAMES = ['loop', ...CUES.filter((name) => name !== 'pulse')] as const;

/** An address, a file's bytes, or what the engine has decoded. */
export type Clip = Address | ArrayBuffer | ArrayBufferView | AudioBuffer;

/** Any may be left out. */
export type Clips = {[Name in 'loop' | Exclude<CueName, 'pulse'>]?: Clip | undefined} & {
  /** In place of `loop`, by the material under the tool: bare ground, then the strata from the bottom. */
  loops?: readonly (Clip | undefined)[];
};

interface Voice {
  source: AudioBufferSourceNode;
  gain: AudioParam;
}

let ownContext: AudioContext | undefined;  // A page may have only a few.

async function decoded(name: string, clip: Clip): Promise<AudioBuffer> {
  if (clip instanceof AudioBuffer) return clip;
  // Decoding takes the buffer away. An offline context needs no touch first.
  const {buffer} = isAddress(clip) ? await files.read(clip) : bytesOf(clip).slice();
  return new OfflineAudioContext(1, 1, DECODING_RATE).decodeAudioData(buffer).catch(() => {
    throw new Error(`${isAddress(clip) ? String(clip) : name}: this browser cannot decode it as a sound`);
  });
}

/** Plays a dig's brushing loop and its cues through Web Audio, from the first touch that the browser accepts. */
export class Sound {
  /** From 0 to 1. */
  volume = 1;
  /** Fails with the first clip that could not be loaded. The others still play. */
  readonly ready: Promise<unknown>;

  private readonly buffers = new Map<string, AudioBuffer>();
  private readonly voices = new Set<Voice>();
  private readonly life = new AbortController();
  private loop: Voice | undefined;
  private isMuted = false;
  private unlocked = false;

  /**
   * @param clips Or the address of a folder with loop.wav and a .wav for each cue, as the package's `sounds` has.
   * @param output A node of the game's own audio, to play through that.
   */
  constructor(clips: Clips | Address, private readonly output?: AudioNode) {
    const {loops = [], ...named}: Clips = isAddress(clips)
      ? Object.fromEntries(NAMES.map((name) => [name, String(clips).replace(/\/?$/, `/${name}.wav`)]))
      : clips;
    const all = [...Object.entries(named), ...loops.map((clip, material) => [`loop${String(material)}`, clip] as const)];
    this.ready = Promise.all(all.map(async ([name, clip]) => clip && this.buffers.set(name, await decoded(name, clip))));
    const {signal} = this.life;
    for (const name of ['pointerdown', 'pointerup', 'touchend', 'keydown']) addEventListener(name, this.unlock, {signal, capture: true});
    document.addEventListener('visibilitychange', () => { this.hush(); }, {signal});
  }

  get muted(): boolean { return this.isMuted; }

  set muted(muted: boolean) {
    this.isMuted = muted;
    if (muted) this.hush();
  }

  /** Call it for each frame, as a Dig does. */
  play(cues: readonly Cue[], signals: Signals): void {
    const output = this.output ?? ownContext?.destination;
    // What was started on a stopped context would all sound when that resumed.
    if (output?.context.state !== 'running' || this.muted || document.hidden) return;
    for (const {name, strength, pitch} of cues) {
      const buffer = this.buffers.get(name);
      if (buffer) this.start(buffer, output, strength * this.volume, pitch);
    }
    this.brush(signals, output);
  }

  /** Fades out all that sounds. */
  hush(): void {
    for (const voice of this.voices) this.fade(voice);
    this.loop = undefined;
  }

  destroy(): void {
    this.muted = true;
    this.life.abort();
  }

  private brush({loopLevel, loopPitch, material}: Signals, output: AudioNode): void {
    const buffer = loopLevel > 0 ? this.buffers.get(`loop${String(material)}`) ?? this.buffers.get('loop') : undefined;
    if (this.loop?.source.buffer !== buffer) {
      if (this.loop) this.fade(this.loop);
      this.loop = buffer && this.start(buffer, output, 0, loopPitch, true);
    }
    if (!this.loop) return;
    const {source, gain} = this.loop;
    const now = output.context.currentTime;
    source.playbackRate.setTargetAtTime(loopPitch, now, GLIDE_SECONDS);
    // Unless another frame comes it dies away, since an engine may drop a view without a word.
    gain.cancelScheduledValues(now).setTargetAtTime(loopLevel * this.volume, now, GLIDE_SECONDS)
      .setTargetAtTime(0, now + PATIENCE_SECONDS, GLIDE_SECONDS);
  }

  private start(buffer: AudioBuffer, output: AudioNode, gain: number, playbackRate: number, loop = false): Voice {
    const [source, level] = [output.context.createBufferSource(), output.context.createGain()];
    const voice = {source, gain: level.gain};
    Object.assign(source, {buffer, loop});
    source.playbackRate.value = playbackRate;
    level.gain.value = gain;
    source.connect(level).connect(output);
    source.onended = () => {
      level.disconnect();
      this.voices.delete(voice);
    };
    source.start();
    this.voices.add(voice);
    return voice;
  }

  // Stopping at once would click.
  private fade(voice: Voice): void {
    const now = voice.source.context.currentTime;
    voice.gain.cancelScheduledValues(now).setTargetAtTime(0, now, GLIDE_SECONDS);
    voice.source.stop(now + 5 * GLIDE_SECONDS);
    this.voices.delete(voice);
  }

  private readonly unlock = (): void => {
    // A finger's first press does not count as a touch yet, and asking then only logs a refusal.
    if ((navigator as Partial<Navigator>).userActivation?.isActive === false) return;
    const context = this.output?.context ?? (ownContext ??= new AudioContext());
    // Once the game's own audio has run, it is the game's to suspend.
    if (context.state === 'running') this.unlocked = true;
    else if (!(this.output && this.unlocked)) (context as AudioContext).resume().then(() => (this.unlocked = true), console.error);
  };
}
