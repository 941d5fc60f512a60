// One stage of each engine, which the checks drive in the same way. Each gives the view's `dig` and `look`, and can turn it.
import 'sandsweep/element';

export const stages = {
  async element(preset, width, height, options) {
    const view = Object.assign(document.createElement('sandsweep-view'), {style: `width: ${width}px; height: ${height}px`});
    view.toggleAttribute('record', true);
    view.setAttribute('src', preset);
    for (const name of ['link', 'sounds']) {
      if (options[name]) view.setAttribute(name, options[name]);
    }
    document.body.append(view);
    return {
      dig: await view.ready,
      look: view.look,
      behind: (colour) => { document.body.style.background = colour; },
      turn: (angle) => { view.style.transform = `rotate(${angle}rad) scale(0.7)`; },
      textureOf: (canvas) => canvas,
      gl: view.shadowRoot.querySelector('canvas').getContext('webgl2'),
    };
  },

  async pixi(preset, width, height, options) {
    const [{Application, Sprite, Texture}, {SandsweepView}] = await Promise.all([import('pixi.js'), import('sandsweep/pixi')]);
    const app = new Application();
    await app.init({preference: 'webgl', width, height});
    document.body.append(app.canvas);
    // Drawing this leaves the premultiply flag on.
    const behind = app.stage.addChild(new Sprite({texture: Texture.WHITE, width, height}));
    app.render();
    const view = app.stage.addChild(await SandsweepView.create(app.renderer, preset, {width, height, ...options}));
    return {
      dig: view.dig,
      look: view.look,
      behind: (colour) => { behind.tint = colour; },
      turn(angle) {
        for (const point of [view.pivot, view.position]) point.set(width / 2, height / 2);
        Object.assign(view, {rotation: angle, scale: 0.7});
      },
      textureOf: (canvas) => Texture.from(canvas),
      refresh: (texture) => texture.source.update(),
      gl: app.renderer.gl,
    };
  },

  async three(preset, width, height, options) {
    const [THREE, {SandsweepMesh}] = await Promise.all([import('three'), import('sandsweep/three')]);
    const renderer = new THREE.WebGLRenderer();
    renderer.setSize(width, height);
    document.body.append(renderer.domElement);
    const camera = new THREE.OrthographicCamera(-width / 2, width / 2, height / 2, -height / 2, -1, 1);
    const listener = options.sounds && new THREE.AudioListener();
    if (listener) camera.add(listener);
    const mesh = await SandsweepMesh.create(renderer, camera, preset, {width, height, ...options});
    const scene = new THREE.Scene().add(mesh);
    renderer.setAnimationLoop(() => {
      mesh.update();
      renderer.render(scene, camera);
    });
    return {
      dig: mesh.dig,
      look: mesh.look,
      behind: (colour) => { scene.background = new THREE.Color(colour); },
      turn: (angle) => { mesh.rotateZ(-angle).scale.setScalar(0.7); },
      textureOf: (canvas) => Object.assign(new THREE.CanvasTexture(canvas), {colorSpace: THREE.SRGBColorSpace}),
      refresh: (texture) => { texture.needsUpdate = true; },
      gl: renderer.getContext(),
      audio: listener?.getInput(),
    };
  },

  async phaser(preset, width, height, options) {
    const [{default: Phaser}, {SandsweepView}] = await Promise.all([import('phaser'), import('sandsweep/phaser')]);
    const scene = await new Promise((ready) => {
      new Phaser.Game({type: Phaser.WEBGL, width, height, banner: false, audio: {noAudio: !options.sounds}, input: {activePointers: 3}, scene: {create() { ready(this); }}});
    });
    if (!(scene.renderer.gl instanceof WebGLRenderingContext)) throw new Error('expected WebGL 1');
    const behind = scene.add.rectangle(width / 2, height / 2, width, height);
    const view = await SandsweepView.create(scene, width / 2, height / 2, preset, {width, height, ...options});
    return {
      dig: view.dig,
      look: view.look,
      behind: (colour) => behind.setFillStyle(colour === 'white' ? 0xffffff : 0),
      turn: (angle) => { view.setRotation(angle).setScale(0.7); },
      textureOf: (canvas) => canvas,
      gl: view.shown.canvas.getContext('webgl2'),
      audio: scene.sound.destination,
    };
  },
};
