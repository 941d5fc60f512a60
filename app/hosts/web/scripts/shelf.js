'use strict';

// What has been dug out since the page was opened.
class Shelf {
  /** @type {Map<string, Find & {count: number}>} */
  finds = new Map();
  /** @type {Banner | undefined} */
  banner;

  constructor() {
    for (const [id, hidden] of /** @type {const} */ ([['open-shelf', false], ['close-shelf', true]])) {
      element(id).addEventListener('click', () => {
        element('shelf').hidden = hidden;
        this.show(this.banner);
        element(hidden ? 'open-shelf' : 'close-shelf').focus();
      });
    }
  }

  /** @param {string} id */
  has(id) { return this.finds.has(id); }

  /** @param {Find} find */
  add(find) { this.finds.set(find.id, {...find, count: (this.finds.get(find.id)?.count ?? 0) + 1}); }

  /** @param {Banner | undefined} banner */
  show(banner) {
    this.banner = banner;
    element('tally').textContent = this.tallyOf(banner?.pool ?? []);
    if (!banner) element('shelf').hidden = true;
    // A thousand tiles are made only to be seen.
    if (!banner || element('shelf').hidden) return;
    element('rows').replaceChildren(...demoOdds(banner).reverse().flatMap(({name, prizes, chance}) => [
      part('h3', '', tinted(part('bdi', 'rarity', name), colourOf(banner, name)), part('span', '', this.tallyOf(prizes)),
        part('span', 'odds', tr('{percent}% in this demo', {percent: Number((100 * chance).toPrecision(2))}))),
      part('ul', '', ...prizes.map(({id}) => Shelf.itemOf(this.finds.get(id)))),
    ]));
  }

  /** @param {readonly {id: string}[]} prizes */
  tallyOf(prizes) { return `${prizes.filter(({id}) => this.has(id)).length}/${prizes.length}`; }

  /** @param {(Find & {count: number}) | undefined} find */
  static itemOf(find) {
    const tile = tileOf(find);
    if (find && find.count > 1) tile.append(part('span', 'count', `×${find.count}`));
    return part('li', '', tile, part('bdi', '', find?.id ?? ''));
  }
}
