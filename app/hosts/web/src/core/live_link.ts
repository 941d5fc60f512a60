import {Banner} from './banner.js';
import type {Player} from './player.js';
import {bytesOf} from './runtime.js';
import type {Pull, Won} from './types.js';

const POLL_MILLISECONDS = 200;
const RETRY_MILLISECONDS = 1500;
const PATIENCE_MILLISECONDS = 15000;
const IDLE_MILLISECONDS = 1500;
const MOST_FRAME_TIMES = 7200;
const TOO_SOON = 429;

/** Whatever plays what the link brings. */
export interface LinkHost {
  /** One that records. */
  player(): Player | undefined;
  /** Returns true if the dig goes on. A banner's prizes lie beside `address`. */
  load(preset: Uint8Array, address: string): boolean | Promise<boolean>;
  /** The pull that plays, if any. */
  pulled(): Pull | undefined;
  /** The same pull, since one of its prizes was edited. */
  pull(again: Pull): void;
  onConnection?(connected: boolean): void;
  /** With the editor's answer, such as {"name": "Pixel 7 #1", "matches": true}, or {"error": "…"}. */
  onAnswer?(answer: {name?: string; matches?: boolean; error?: string}): void;
  onFailure(error: unknown): void;
}

function deviceName(): string {
  const agent = typeof navigator === 'undefined' ? 'Node' : navigator.userAgent;
  // Chrome calls every Android phone "K".
  const model = /Android [\d.]+; (?!K\))([^;)]+?)(?: Build|[;)])/.exec(agent)?.[1];
  return model ?? /iPhone|iPad|Android|Windows|Mac|Linux|Node/.exec(agent)?.[0] ?? 'Browser';
}

function sameFile(one: Won, other: Won | undefined): boolean {
  const [first, second] = [bytesOf(one.file), bytesOf(other?.file ?? '')];
  return first.length === second.length && first.every((byte, at) => byte === second[at]);
}

// The pull with its prizes as they are now, if any has changed. One that the banner does not list stays.
async function withEdits(pull: Pull, banner: Banner | undefined): Promise<Pull | undefined> {
  const listed = banner?.pool.filter(({id}) => pull.prizes.some((won) => won.id === id)) ?? [];
  const fresh = await banner?.prizes(listed.map(({id}) => id));
  const prizes = pull.prizes.map((won) => fresh?.find(({id}) => id === won.id) ?? won);
  return prizes.every((won, at) => sameFile(won, pull.prizes[at])) ? undefined : {...pull, prizes};
}

// As a take names it. The link can check only prizes that have ids.
function noteOf(pull: Pull | undefined): object | undefined {
  return pull?.prizes.every(({id}) => id) ? {seed: pull.seed, prizes: pull.prizes.map(({id}) => ({id}))} : undefined;
}

/** Follows Sandsweep's live link: fetches each new preset, and sends each dig back. */
export class LiveLink {
  private readonly address: string;
  private readonly outbox = new Map<string, string>();
  private closed = false;
  private dig = '';
  private frameTimes: number[] = [];
  private touchedAt: number | undefined;  // Unless the editor has every touch.
  private fetched: string;

  /** `revision` is that of the preset that plays already, if it came from the link. */
  constructor(address: string | URL, private readonly host: LinkHost, private revision = '') {
    this.address = String(address).replace(/\/?$/, '/');
    this.fetched = revision;
    this.beginDig();
    void this.follow();
  }

  close(): void {
    this.sendDig();
    this.closed = true;
  }

  beginDig(): void {
    this.dig = Math.random().toString(16).slice(2);
    this.frameTimes = [];
    this.touchedAt = undefined;
  }

  noteTouch(): void { this.touchedAt = performance.now(); }

  /** For each frame in which something moved. */
  noteFrame(milliseconds: number): void {
    if (this.frameTimes.length < MOST_FRAME_TIMES) this.frameTimes.push(Math.round(milliseconds * 100) / 100);
  }

  /** As it stands, if it was touched since. The editor replaces what it had of this dig. */
  sendDig(): void {
    const player = this.host.player();
    if (this.touchedAt === undefined || !player || !this.revision) return;
    this.touchedAt = undefined;
    try {
      const about = {dig: this.dig, device: deviceName(), preset: this.revision, ticks: player.status().tick, hash: player.hash()};
      const gesture: unknown = JSON.parse(player.recording());
      this.outbox.set(this.dig, JSON.stringify({...about, pull: noteOf(this.host.pulled()), frame_ms: this.frameTimes, gesture}));
    } catch (error) {
      this.host.onAnswer?.({error: error instanceof Error ? error.message : String(error)});
    }
    void this.post();
  }

  private async request(path: string, options: RequestInit): Promise<{response: Response; body: ArrayBuffer}> {
    const patience = new AbortController();
    const timer = setTimeout(() => { patience.abort(); }, PATIENCE_MILLISECONDS);
    try {
      const response = await fetch(this.address + path, {...options, cache: 'no-store', signal: patience.signal});
      return {response, body: await response.arrayBuffer()};
    } finally {
      clearTimeout(timer);
    }
  }

  private async post(): Promise<void> {
    for (const [dig, take] of [...this.outbox].slice(0, 1)) {
      this.outbox.delete(dig);
      const sent = await this.request('take', {method: 'POST', body: take}).catch(() => undefined);
      if (!sent || sent.response.status === TOO_SOON) {
        if (!this.outbox.has(dig)) this.outbox.set(dig, take);
      } else if (sent.body.byteLength > 0) {
        this.host.onAnswer?.(JSON.parse(new TextDecoder().decode(sent.body)) as object);
      }
    }
  }

  private async follow(): Promise<void> {
    while (!this.closed) {
      const connected = await this.poll();
      this.host.onConnection?.(connected);
      if (performance.now() - (this.touchedAt ?? Infinity) > IDLE_MILLISECONDS) this.sendDig();
      else if (connected) void this.post();
      await new Promise((done) => setTimeout(done, connected ? POLL_MILLISECONDS : RETRY_MILLISECONDS));
    }
  }

  // The revision is in the address, because a header would cost another origin a second request.
  private async poll(): Promise<boolean> {
    const answer = await this.request(`preset?have=${this.fetched}`, {}).catch(() => undefined);
    if (!answer?.response.ok) return false;
    if (answer.body.byteLength === 0 || this.closed) return true;
    return this.play(new Uint8Array(answer.body), answer.response.headers.get('Sandsweep-Revision') ?? '');
  }

  // Returns false if a prize did not come. The next poll then tries again.
  private async play(preset: Uint8Array, revision: string): Promise<boolean> {
    const [address, pull] = [`${this.address}preset`, this.host.pulled()];
    const edited = pull && await withEdits(pull, Banner.of(preset, address)).catch(() => null);
    if (edited === null) return false;
    if (this.closed || this.host.pulled() !== pull) return true;
    this.sendDig();
    this.fetched = revision;
    try {
      if (!await this.host.load(preset, address)) this.beginDig();
      if (edited && this.host.pulled() === pull) this.host.pull(edited);
      this.revision = revision;
    } catch (error) {
      this.host.onFailure(error);
    }
    return true;
  }
}
