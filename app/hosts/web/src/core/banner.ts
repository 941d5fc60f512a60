import {type Address, files} from './files.js';
import {RESULTS} from './names.js';
import {jsonOf, notAPage, SandsweepError} from './runtime.js';
import type {Won} from './types.js';

/** A prize that was exported with its banner. */
export interface Listed {
  id: string;
  rarity: string;
  /** From the banner's folder. */
  file: string;
}

export interface Rarity {
  name: string;
  /** By key, such as "payoff.colour". */
  settings?: Record<string, unknown>;
}

/** A banner's file, which lists its prizes, so that a game fetches only those that were won. */
export class Banner {
  private constructor(
    /** For a player or a view. */
    readonly bytes: Uint8Array,
    /** The commonest first. */
    readonly rarities: readonly Rarity[],
    readonly pool: readonly Listed[],
    private readonly address: Address | undefined,
  ) {}

  static async load(address: Address): Promise<Banner> {
    const banner = Banner.of(notAPage(await files.read(address), address), address);
    if (!banner) throw new SandsweepError(RESULTS.indexOf('malformed'), `${String(address)}: this is not a banner`);
    return banner;
  }

  /** Undefined for any other file. Its prizes lie beside `address`. */
  static of(bytes: Uint8Array, address?: Address): Banner | undefined {
    const rules = jsonOf(bytes).banner as Partial<Pick<Banner, 'rarities' | 'pool'>> | null | undefined;
    return rules ? new Banner(bytes, rules.rarities ?? [], rules.pool ?? [], address) : undefined;
  }

  /** Fetches one, for pull(). */
  async prize(id: string): Promise<Won> {
    const refusal = (cause: string): Error => new SandsweepError(RESULTS.indexOf('bad_argument'), cause);
    const listed = this.pool.find((prize) => prize.id === id);
    if (!listed) throw refusal(`the banner lists no prize "${id}"`);
    if (!this.address) throw refusal(`the banner came as bytes, so it cannot fetch "${id}": pass the prize's file`);
    const address = files.beside(this.address, listed.file);
    return {id, file: notAPage(await files.read(address), address)};
  }

  /** The same for a ten-pull. One that was won twice is fetched once. */
  prizes(ids: readonly string[]): Promise<Won[]> {
    const fetched = new Map<string, Promise<Won>>();
    return Promise.all(ids.map((id) => {
      const won = fetched.get(id) ?? this.prize(id);
      fetched.set(id, won);
      return won;
    }));
  }
}
