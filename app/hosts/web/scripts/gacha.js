'use strict';

/**
 * @typedef {import('../src/core/types.js').Pull} Pull
 * @typedef {{ids: string[], seed: number}} Grant
 */

// A banner's pulls. A page of a plain preset has one that stays idle.
class Gacha {
  /** @type {Banner | undefined} */
  banner;
  /** @type {Pull | undefined} */
  pulled;
  /** @type {Grant | null} The one pull that the page was made for. */
  only = JSON.parse(element('only-pull').textContent ?? '');
  /** The pull's prizes that are on the shelf already, by their places. Digging them again wins nothing. */
  shelved = new Set();
  shelf = new Shelf();
  result = new PullResult();
  linked = false;
  turn = 0;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    element('pull-one').addEventListener('click', () => this.pull(1));
    element('pull-ten').addEventListener('click', () => this.pull(10));
  }

  /**
   * Call it with each preset that the player has loaded.
   * @param {Uint8Array} preset
   * @param {string | URL} [address] Beside which a live link has the prizes. Without one, the page holds them.
   */
  follow(preset, address) {
    this.banner = Sandsweep.Banner.of(preset, address);
    this.linked = address !== undefined;
    document.body.classList.toggle('banner', Boolean(this.banner));
    element('save').children[1].textContent = tr(this.banner ? 'Receipt' : 'Save gesture');
    element('pulls').hidden = this.only !== null || !this.banner?.pool.length;
    this.shelf.show(this.banner);
    if (this.banner && this.session.player.runtime.status().prizeCount > 0) return undefined;
    this.pulled = undefined;
    this.reset();
    return this.pull(1);
  }

  /** @param {number} count */
  async pull(count) {
    const {banner} = this;
    const turn = ++this.turn;
    if (!banner?.pool.length) return;
    const {ids, seed} = this.only ?? demoGrant(banner, count);
    try {
      const prizes = this.linked ? await banner.prizes(ids) : ids.map((id) => Gacha.embedded(banner, id));
      if (turn !== this.turn) return;
      this.bury({prizes, seed});
      this.shelved.clear();
    } catch (error) {
      showNote(tr('This pull failed: {cause}', {cause: causeOf(error)}));
    }
  }

  /**
   * @param {Banner} banner
   * @param {string} id
   */
  static embedded(banner, id) {
    const place = banner.pool.findIndex((listed) => listed.id === id);
    return {id, file: element('prizes').children[place].textContent ?? ''};
  }

  /** @param {Pull} pull */
  bury(pull) {
    const {session} = this;
    session.link?.sendDig();
    session.player.runtime.pull(pull.prizes, pull.seed);
    session.link?.beginDig();
    this.pulled = pull;
    session.reset();
  }

  // The dig has begun afresh, so nothing may show what lies in it.
  reset() {
    const invitation = this.only ? 'This page always plays the same pull.' : 'Demo odds: this page picks at random. A game asks its server.';
    this.result.reset(this.pulled?.prizes.length ?? 0, tr(this.banner?.pool.length ? invitation : 'This banner has no prizes yet.'));
  }

  /** @param {Iterable<DigEvent>} events Those of each prize. */
  show(events) {
    for (const {name, prize: place} of events) {
      const listed = this.banner?.pool.find(({id}) => id === this.pulled?.prizes[place]?.id);
      if (name !== 'complete' || !listed || !this.banner) continue;
      const rank = this.banner.rarities.findIndex((rarity) => rarity.name === listed.rarity);
      const thumbnail = thumbnailOf(this.session.player.runtime.prize(place).picture);
      const find = {...listed, rank, colour: colourOf(this.banner, listed.rarity), thumbnail};
      this.result.reveal(find, !this.shelf.has(listed.id));
      if (!this.shelved.has(place)) this.shelf.add(find);
      this.shelved.add(place);
      this.shelf.show(this.banner);
    }
  }
}
