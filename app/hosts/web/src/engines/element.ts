// Importing this defines <sandsweep-view>.
import {CanvasDig} from '../core/canvas_dig.js';
import type {Dig, DigEvents, DigOptions, PrizeSource} from '../core/dig.js';
import {QUALITIES} from '../core/names.js';
import {fitted} from '../core/pixels.js';
import {listenToPointers} from '../core/strokes.js';

const EVENTS: (keyof DigEvents)[] = ['glimpse', 'recognised', 'complete', 'prize', 'progress', 'notice', 'load', 'pull', 'cue', 'error'];
const STYLE = `
  :host { display: block; position: relative; aspect-ratio: 1; }
  :host([hidden]) { display: none; }
  canvas { position: absolute; inset: 0; margin: auto; touch-action: none; user-select: none; -webkit-user-select: none; }`;

/**
 * Plays the preset or banner at `src`. Its other attributes are `quality`, `soft-edge`, `hide-backdrop`, `hide-prizes`, `sounds`,
 * `muted`, `no-vibration`, `record` and `link`. Each of a Dig's events is sent as a CustomEvent, with its `detail`.
 */
export class SandsweepView extends HTMLElement {
  static readonly observedAttributes = ['src', 'quality', 'soft-edge', 'hide-backdrop', 'hide-prizes', 'muted', 'no-vibration'];

  /** Each of its members may be changed at any time. The attributes set some. */
  readonly look: CanvasDig['look'] = {};
  /** In place of the attribute's folder. It is read as the element starts to play. */
  sounds: DigOptions['sounds'];
  declare addEventListener: Listening & HTMLElement['addEventListener'];
  declare removeEventListener: Listening & HTMLElement['removeEventListener'];
  private readonly root = this.attachShadow({mode: 'open'});
  private shown: CanvasDig | undefined;
  private life: AbortController | undefined;
  private loading: Promise<unknown> = Promise.resolve();

  constructor() {
    super();
    this.root.append(Object.assign(document.createElement('style'), {textContent: STYLE}));
  }

  /** Once it has loaded. */
  get dig(): Dig | undefined { return this.shown?.dig; }

  /** The dig, when the latest `src` plays. */
  get ready(): Promise<Dig> {
    return this.loading.then(() => this.dig ?? Promise.reject(new Error('<sandsweep-view> needs a src, and a place in the page')));
  }

  /** As a Dig's, once the banner has loaded. */
  async pull(prizes: PrizeSource | readonly PrizeSource[], seed: number): Promise<void> {
    await (await this.ready).pull(prizes, seed);
  }

  connectedCallback(): void {
    if (!this.life) this.start();
  }

  // An element that is only being moved keeps its dig.
  disconnectedCallback(): void {
    queueMicrotask(() => {
      if (!this.isConnected) this.stop();
    });
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (name === 'quality') this.look.quality = QUALITIES.find((quality) => quality === value) ?? 'default';
    if (name === 'soft-edge') this.look.softEdge = Math.min(Math.max(Number(value) || 0, 0), 0.5);
    if (name === 'hide-backdrop') this.look.hideBackdrop = value !== null;
    if (name === 'hide-prizes') this.look.hidePrizes = value !== null;
    if (name === 'muted' || name === 'no-vibration') this.followSwitches();
    if (name !== 'src' || value === before || !this.isConnected) return;
    if (this.dig && value) this.watch(this.dig.load(value));
    else this.start();
  }

  private followSwitches(): void {
    const {dig} = this;
    if (dig) dig.vibrates = !this.hasAttribute('no-vibration');
    if (dig?.sound) dig.sound.muted = this.hasAttribute('muted');
  }

  private watch(loading: Promise<unknown>): void {
    this.loading = loading;
    loading.catch((error: unknown) => { this.report(error); });
  }

  private report(error: unknown): void {
    console.error(error);
    this.dispatchEvent(new CustomEvent('error', {detail: error}));
  }

  private start(): void {
    this.stop();
    const link = this.getAttribute('link') ?? undefined;
    const source = this.getAttribute('src') ?? link?.replace(/\/?$/, '/preset');
    if (source) this.watch(this.play(source, link, (this.life = new AbortController()).signal));
  }

  private stop(): void {
    this.life?.abort();
    this.shown?.canvas.remove();
    this.shown?.destroy();
    this.life = this.shown = undefined;
  }

  private async play(source: string, link: string | undefined, signal: AbortSignal): Promise<void> {
    const sounds = this.sounds ?? this.getAttribute('sounds') ?? undefined;
    const shown = await CanvasDig.create(source, {link, sounds, record: this.hasAttribute('record'), look: this.look});
    if (signal.aborted) {
      shown.destroy();
      return;
    }
    const {canvas, dig} = (this.shown = shown);
    this.root.append(canvas);
    this.followSwitches();
    for (const name of EVENTS) dig.on(name, (detail) => this.dispatchEvent(new CustomEvent(name, {detail})));
    // Unlike the client's coordinates, these allow for a CSS transform.
    listenToPointers(canvas, dig, ({offsetX, offsetY}) =>
      [offsetX / canvas.clientWidth, offsetY / canvas.clientHeight, canvas.clientWidth / canvas.clientHeight], signal);
    const frame = (now: number): void => {
      if (signal.aborted) return;
      const [width, height] = fitted(dig.aspect, this.clientWidth, this.clientHeight);
      Object.assign(canvas.style, {width: `${String(width)}px`, height: `${String(height)}px`});
      try {
        if (width > 0 && height > 0) shown.update(width * devicePixelRatio, height * devicePixelRatio, now);
        else dig.pause();
        requestAnimationFrame(frame);
      } catch (error) {
        this.report(error);
      }
    };
    requestAnimationFrame(frame);
    this.dispatchEvent(new CustomEvent('load', {detail: {kept: false}}));
  }
}

type ViewEvents = Omit<HTMLElementEventMap, keyof DigEvents> & {[Name in keyof DigEvents]: CustomEvent<DigEvents[Name]>};
type Listening = <Name extends keyof ViewEvents>(
  name: Name, listener: (event: ViewEvents[Name]) => unknown, options?: boolean | AddEventListenerOptions) => void;

declare global {
  interface HTMLElementTagNameMap {
    'sandsweep-view': SandsweepView;
  }
}

if (!customElements.get('sandsweep-view')) customElements.define('sandsweep-view', SandsweepView);
