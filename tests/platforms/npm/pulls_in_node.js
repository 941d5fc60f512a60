// usage: node pulls_in_node.js BANNER GESTURE SEED THEIRS OURS PNG ID...
// Pulls as a game and verifies as its server. THEIRS is the command line's receipt for the first ID. It writes OURS for the same
// pull, and prints the hashes.
import assert from 'node:assert/strict';
import {readFile, writeFile} from 'node:fs/promises';
import {pathToFileURL} from 'node:url';
import {Banner, Dig, Player, SandsweepError} from 'sandsweep';

const [bannerFile, gestureFile, seedText, theirsFile, oursFile, png, ...ids] = process.argv.slice(2);
const [gesture, theirs] = await Promise.all([gestureFile, theirsFile].map((file) => readFile(file, 'utf8')));
const seed = Number(seedText);
const refused = (code, words) => (error) => error instanceof SandsweepError && error.code === code && error.message.includes(words);
const banner = await Banner.load(pathToFileURL(bannerFile));
const won = await banner.prize(ids[0]);

async function checkServer() {
  const server = await Player.create(banner.bytes);
  server.pull(won, seed);
  const receipt = JSON.parse(theirs);
  assert.equal(server.verify(theirs).tick, receipt.ticks);
  assert.equal(server.verify(theirs, 2 ** 32 + 1).tick, receipt.ticks);
  assert.equal(server.hash(), receipt.hash);
  assert.throws(() => server.verify(theirs, 5), refused('malformed', 'ticks'));
  assert.throws(() => server.verify(JSON.stringify({...receipt, hash: '0123456789abcdef'})), refused('differs', 'hash'));
  assert.throws(() => server.verify(JSON.stringify({...receipt, samples: receipt.samples.slice(1)})), refused('differs', 'samples'));
  server.pull(won, seed - 1);
  assert.throws(() => server.verify(theirs), refused('differs', 'seed'));
  server.pull(await banner.prize(ids[1]), seed);
  assert.throws(() => server.verify(theirs), refused('differs', ids[1]));

  const before = server.hash();
  for (const bad of [-1, 0.5, 2 ** 32, NaN, '7', undefined]) assert.throws(() => server.pull(won, bad), RangeError);
  for (const count of [0, 11]) assert.throws(() => server.pull(Array(count).fill(won), 1), refused('bad_argument', '1 to 10'));
  assert.throws(() => server.pull({...won, rarity: '神话'}, 1), /神话/);
  assert.equal(server.hash(), before);
  await assert.rejects(banner.prize('no such'), refused('bad_argument', 'no such'));
  await assert.rejects(Banner.load(gestureFile), refused('malformed', 'not a banner'));
}

async function playGame() {
  const pulses = [];
  Object.defineProperty(globalThis, 'navigator', {value: {vibrate: (pattern) => pulses.push(pattern)}});
  const dig = await Dig.create(bannerFile, {record: true});
  const cues = new Set();
  dig.on('cue', ({name}) => cues.add(name));
  const hashOf = async (prizes) => {
    await dig.pull(prizes, seed);
    dig.player.queueGesture(gesture);
    dig.player.finish();
    return dig.player.hash();
  };
  const hashes = {ten: await hashOf(ids), png: await hashOf({file: png, rarity: banner.rarities[0].name}), one: await hashOf(ids[0])};
  await writeFile(oursFile, dig.receipt());
  assert.equal(dig.verify(theirs).prizeCount, 1);

  await Promise.all([dig.pull(ids, 1), dig.pull({file: won.file}, 2)]);
  assert.equal(JSON.parse(dig.receipt()).pull.seed, 2);
  for (const vibrates of [false, true]) {
    dig.vibrates = vibrates;
    dig.restart();
    dig.player.queueGesture(gesture);
    let loudest = 0;
    for (let tick = 0; tick < 180; ++tick) {
      if (tick === 48) dig.skip();
      dig.advance(1 / 60);
      loudest = Math.max(loudest, dig.player.signals().loopLevel);
    }
    assert(loudest > 0.05 && loudest <= 1);
    assert.equal(pulses.length > 0, vibrates);
  }
  assert(cues.has('complete') && cues.has('pulse'));
  dig.destroy();
  return hashes;
}

await checkServer();
console.log(JSON.stringify(await playGame()));
