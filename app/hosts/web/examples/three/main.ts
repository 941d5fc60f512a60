import {SandsweepMesh} from 'sandsweep/three';
import {Color, PerspectiveCamera, Scene, WebGLRenderer} from 'three';

const renderer = new WebGLRenderer({antialias: true});
renderer.setPixelRatio(devicePixelRatio);
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);

const scene = new Scene();
scene.background = new Color('#131417');
const camera = new PerspectiveCamera(40, innerWidth / innerHeight);
camera.position.set(0, 1.4, 0.6).divideScalar(Math.min(camera.aspect, 1));
camera.lookAt(0, 0, 0);

const ground = await SandsweepMesh.create(renderer, camera, '/relic.json', {look: {softEdge: 0.03}});
scene.add(ground.rotateX(-Math.PI / 2));
ground.dig.on('complete', () => document.getElementById('news')?.replaceChildren('It is yours!'));

renderer.setAnimationLoop(() => {
  ground.update();
  renderer.render(scene, camera);
});
