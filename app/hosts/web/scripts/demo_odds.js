// Stands in for a game's server, which alone has the real odds.
'use strict';

/** @typedef {import('../src/core/banner.js').Banner} Banner */

/**
 * The rarities that have prizes, each a third as likely as the one before.
 * @param {Banner} banner
 */
function demoOdds(banner) {
  const stocked = banner.rarities.map(({name}) => ({name, prizes: banner.pool.filter(({rarity}) => rarity === name)}))
    .filter(({prizes}) => prizes.length > 0);
  const total = stocked.reduce((sum, _, rank) => sum + 3 ** -rank, 0);
  return stocked.map((rarity, rank) => ({...rarity, chance: 3 ** -rank / total}));
}

/**
 * @param {Banner} banner Its pool is not empty.
 * @param {number} count
 */
function demoGrant(banner, count) {
  const odds = demoOdds(banner);
  const pick = () => {
    let roll = Math.random();
    const {prizes} = odds.find(({chance}) => (roll -= chance) < 0) ?? odds[0];
    return prizes[Math.floor(Math.random() * prizes.length)].id;
  };
  return {ids: Array.from({length: count}, pick), seed: Math.floor(Math.random() * 2 ** 32)};
}
