import {Application} from 'pixi.js';
import {SandsweepView} from 'sandsweep/pixi';

async function start(): Promise<void> {
  const app = new Application();
  await app.init({preference: 'webgl', resizeTo: window, background: '#131417', resolution: devicePixelRatio, autoDensity: true});
  document.body.append(app.canvas);

  const {width, height} = app.screen;
  const view = await SandsweepView.create(app.renderer, '/relic.json', {width, height, look: {softEdge: 0.03}});
  app.stage.addChild(view);
  app.renderer.on('resize', () => Object.assign(view.room, {width: app.screen.width, height: app.screen.height}));
  view.dig.on('complete', () => document.getElementById('news')?.replaceChildren('It is yours!'));
}

void start();
