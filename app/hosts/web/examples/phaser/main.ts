import Phaser from 'phaser';
import {SandsweepView} from 'sandsweep/phaser';

class Site extends Phaser.Scene {
  async create(): Promise<void> {
    const {width, height} = this.scale;
    const view = await SandsweepView.create(this, width / 2, height / 2, '/relic.json', {width, height, look: {softEdge: 0.03}});
    view.dig.on('complete', () => document.getElementById('news')?.replaceChildren('It is yours!'));
  }
}

new Phaser.Game({
  width: innerWidth,
  height: innerHeight,
  backgroundColor: '#131417',
  banner: false,
  audio: {noAudio: true},
  input: {activePointers: 5},
  scene: Site,
});
