// usage: node in_node.js GESTURE TICKS SAND WATER. Makes every call of the package with no GL, and prints the hashes.
import assert from 'node:assert/strict';
import {readFile, writeFile} from 'node:fs/promises';
import {apiLevel, Dig, Group, Player, SandsweepError} from 'sandsweep';

const [gestureFile, ticks, ...presetFiles] = process.argv.slice(2);
const gesture = await readFile(gestureFile);
const [sand, water] = await Promise.all(presetFiles.map((file) => readFile(file)));
const refused = (code, words) => (error) => error instanceof SandsweepError && error.code === code && error.message.includes(words);

async function hashesOf(preset) {
  const player = await Player.create(preset, {maxTicksPerAdvance: 1000});
  player.queueGesture(gesture);
  player.advance(Number(ticks) / 60);
  const midway = player.hash();
  player.finish();
  return {midway, end: player.hash(), media: player.media};
}

async function checkSand() {
  const player = await Player.create(new TextDecoder().decode(sand), {record: true});
  const {width, height} = player.status();
  assert.deepEqual(player.field().changed, [{left: 0, top: 0, width, height}]);
  player.setTool(0, 'trowel');
  player.touch(0, 3, 'down', 0.3, 0.5);
  player.touch(0.05, 3, 'move', 0.7, 0.5);
  player.touch(0.05, 4, 'up', 0, 0);
  player.advance(4 / 60);
  assert(player.signals().sandMoved > 0);
  player.cancelTouches(4 / 60);
  assert.deepEqual([...player.notices()].map(({name, id}) => [name, id]), [['not_down', 4]]);
  assert.deepEqual(player.field().thickness, player.readThickness());

  const replay = await Player.create(sand);
  replay.queueGesture(player.recording());
  replay.advance(4 / 60);
  assert.equal(replay.hash(), player.hash());
  for (const saved of [player.save(), player.saveCompact()]) {
    replay.restart();
    replay.restore(saved);
    assert.equal(replay.hash(), player.hash());
  }

  player.setSetting('look.colour', '#ff0033');
  assert.deepEqual(player.getSetting('look.colour'), [1, 0, 0.2]);
  assert.equal(player.getTexture('look.colour_texture'), undefined);
  player.setPrizePng(0, Buffer.from(JSON.parse(sand).images[JSON.parse(sand).prizes[0].image].split(',').pop(), 'base64'));
  player.setPrizeRgba(0, new Uint8Array([1, 2, 3, 4]), 1, 1);
  assert.deepEqual(player.prize(0).picture, {rgba: new Uint8Array([1, 2, 3, 4]), width: 1, height: 1});
  assert.equal(player.reload(sand), true);
  player.skip(1);
  player.finish();
  assert.deepEqual([...player.events()].map(({name, prize}) => name + prize), ['glimpse-1', 'recognised-1', 'complete-1']);
  assert.equal([...player.prizeEvents()].length, 3);
  assert.deepEqual((({kind, tool, ending, atRest, progress}) => [kind, tool, ending, atRest, progress])(player.status()), ['sand', 'trowel', 'skipped', true, 1]);

  assert.throws(() => player.reload(water), refused('bad_argument', 'media'));
  assert.throws(() => player.draw(), refused('bad_argument', 'GL'));
  assert.throws(() => player.setTool(0, 'spade'), /spade/);
  player.destroy();
  player.destroy();
  assert.throws(() => player.hash(), refused('bad_argument', 'destroyed'));
}

async function checkWater() {
  const group = await Group.create();
  const player = await Player.begin(water, {group, drawInSteps: true});
  group.destroy();
  while (player.prepare() !== 'nothing');
  assert.deepEqual(player.warnings(), []);
  player.tilt(0, 0.2, 0);
  for (let tick = 1; tick <= 20; ++tick) player.advance(tick / 60);
  const {vertices, indices, tank} = player.mesh();
  assert(indices.length > 0 && indices.every((index) => index < vertices.length / 6));
  assert(player.particles().x.every((x) => x >= 0 && x <= tank[0]) && player.particles().density[0] > 100);
  assert.notDeepEqual(player.aimPoint(1, 0.4, 0.6), [0.4, 0.6]);
  player.setCamera(false, 0, 30, 1);
  assert.deepEqual(player.mapPoint(1, 0.4, 0.6), [0.4, 0.6]);

  const options = {viewport: [0, 0, 64, 48], prizes: [{texture: 5}], texturesVersion: 1};
  const {picture, steps} = player.drawSteps(options);
  assert.deepEqual(steps.find(({textures}) => textures[0] === picture).rect, {left: 0, top: 0, width: 64, height: 48});
  assert(steps.at(-1).vertices.length > 0 && steps.some(({drawCount}) => drawCount > 0));
  assert.equal(player.needsDraw(options), false);
  player.recoverGl();
  assert.equal(player.needsDraw(options), true);
}

async function checkDig() {
  const dig = await Dig.create(presetFiles[0]);
  const heard = [];
  for (const name of ['glimpse', 'complete', 'load']) dig.on(name, (detail) => heard.push(detail.ending ?? detail.kept));
  const logged = [];
  console.error = (error) => logged.push(error.message);
  dig.on('recognised', () => { throw new Error("the game's own"); });
  dig.skip();
  dig.advance(10);
  assert.deepEqual(logged, ["the game's own"]);
  await writeFile('missing.json', '<!DOCTYPE html>');
  await assert.rejects(dig.load('missing.json'), refused('malformed', 'missing.json: the server sent a page'));
  assert.equal(await dig.load(water), false);
  assert.deepEqual([heard, dig.player.status().kind, dig.aspect], [['skipped', 'skipped', false], 'water', undefined]);
  dig.destroy();
}

assert.equal(await apiLevel(), 2);
await assert.rejects(Player.create('{"version": 1, "kind": "沙"}'), refused('malformed', '沙'));
await assert.rejects(Player.create('{"version": 99, "kind": "sand"}'), refused('too_new', '99'));
await assert.rejects(Player.create(JSON.parse(sand)), /JSON\.parse/);
await checkSand();
await checkWater();
await checkDig();
console.log(JSON.stringify([await hashesOf(sand), await hashesOf(water)]));
