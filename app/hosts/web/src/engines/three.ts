import {
  AudioListener, type Camera, Mesh, Plane, PlaneGeometry, Raycaster, ShaderMaterial, SRGBColorSpace, type Texture, Vector2,
  Vector3, type WebGLRenderer, WebGLRenderTarget,
} from 'three';
import {Dig, type DigOptions, drawOptionsOf, type Look, type PresetSource} from '../core/dig.js';
import {fitted, Pixels} from '../core/pixels.js';
import {listenToPointers, type Locate} from '../core/strokes.js';
import type {HostTexture} from '../core/types.js';

export interface SandsweepMeshOptions extends DigOptions {
  /** The room that it has, in its own units. The dig keeps its shape in the middle. Each is 1 by default. */
  width?: number;
  height?: number;
  look?: Look<Texture>;
  /** What its sounds play through. By default it is the camera's, if that has one. */
  listener?: AudioListener;
}

// It only hands the finished picture to three.js's colour management, for a canvas or a linear target alike.
const SHADERS = {
  vertexShader: `
    varying vec2 place;
    void main() {
      place = uv;
      gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
    }`,
  fragmentShader: `
    uniform sampler2D picture;
    uniform float opacity;
    varying vec2 place;
    void main() {
      vec4 shown = texture2D(picture, place);
      gl_FragColor = sRGBTransferEOTF(vec4(shown.rgb / max(shown.a, 0.001), 1.0));
      #include <colorspace_fragment>
      gl_FragColor *= shown.a * opacity;
    }`,
};

/** A dig on a plane in a three.js scene, facing +z. Call update() before each render. `material.opacity` fades it. */
export class SandsweepMesh extends Mesh<PlaneGeometry, ShaderMaterial> {
  /** Each of its members may be changed at any time. So may those of `room`, and the camera that touches are seen through. */
  look: Look<Texture>;
  readonly room: {width: number; height: number};
  private readonly uniforms = {picture: {value: null as Texture | null}, opacity: {value: 1}};
  private readonly pixels = new Pixels();
  private readonly life = new AbortController();
  private target: WebGLRenderTarget | undefined;

  private constructor(private readonly renderer: WebGLRenderer, public camera: Camera, readonly dig: Dig, options: SandsweepMeshOptions) {
    super(new PlaneGeometry(), new ShaderMaterial({...SHADERS, transparent: true, premultipliedAlpha: true, toneMapped: false}));
    this.material.uniforms = this.uniforms;
    this.look = options.look ?? {};
    this.room = {width: options.width ?? 1, height: options.height ?? 1};
    renderer.domElement.style.touchAction = 'none';
    listenToPointers(renderer.domElement, dig, this.locate, this.life.signal);
  }

  static async create(renderer: WebGLRenderer, camera: Camera, preset: PresetSource, options: SandsweepMeshOptions = {}): Promise<SandsweepMesh> {
    const gl = renderer.getContext() as WebGL2RenderingContext;
    const listener = options.listener ?? camera.children.find((child) => child instanceof AudioListener);
    return new SandsweepMesh(renderer, camera, await Dig.create(preset, {audioOutput: listener?.getInput(), ...options, gl}), options);
  }

  update(): void {
    const {renderer, pixels, dig} = this;
    if (renderer.getContext().isContextLost() || !this.visible) dig.pause();
    else dig.update();
    if (this.life.signal.aborted || renderer.getContext().isContextLost() || !this.visible) return;
    const [width, height] = fitted(dig.aspect, this.room.width, this.room.height);
    if (width !== this.geometry.parameters.width || height !== this.geometry.parameters.height) {
      this.geometry.dispose();
      this.geometry = new PlaneGeometry(width, height);
    }
    // Seen at a slant, it keeps its shape, with enough pixels for its longer-looking side.
    const density = Math.max(this.pixelsAlong(width, 0) / width, this.pixelsAlong(0, height) / height);
    if (pixels.follow(width * density, height * density)) {
      this.target?.dispose();
      this.target = new WebGLRenderTarget(pixels.width, pixels.height, {depthBuffer: false});
      this.uniforms.picture.value = this.target.texture;
    }
    this.uniforms.opacity.value = this.material.opacity;
    if (!this.target) return;
    renderer.initRenderTarget(this.target);
    const options = {
      ...drawOptionsOf(this.look, (texture) => this.describe(texture)),
      texture: this.describe(this.target.texture).texture as WebGLTexture,
      viewport: [0, 0, pixels.width, pixels.height] as const,
      onlyChanges: true,
    };
    if (dig.player.needsDraw(options)) dig.player.draw(options);
  }

  destroy(): void {
    this.life.abort();
    this.dig.destroy();
    for (const part of [this.target, this.geometry, this.material]) part?.dispose();
    this.removeFromParent();
  }

  private pixelsAlong(x: number, y: number): number {
    const screen = this.renderer.getDrawingBufferSize(new Vector2());
    this.camera.updateMatrixWorld();
    const end = (side: number): Vector3 => this.localToWorld(new Vector3(side * x, side * y, 0)).project(this.camera);
    const travel = end(0.5).sub(end(-0.5));
    // Close to the camera, it would ask for far more than can show.
    return Math.min(Math.hypot(travel.x * screen.x, travel.y * screen.y) / 2, screen.length());
  }

  // A stroke must start on the picture, and is then followed all over its plane.
  private readonly locate: Locate = ({offsetX, offsetY}, phase) => {
    const {clientWidth, clientHeight} = this.renderer.domElement;
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2(2 * offsetX / clientWidth - 1, 1 - 2 * offsetY / clientHeight), this.camera);
    const at = caster.ray.applyMatrix4(this.matrixWorld.clone().invert()).intersectPlane(new Plane(new Vector3(0, 0, 1)), new Vector3());
    if (!at || !this.visible || !this.parent) return undefined;
    const {width, height} = this.geometry.parameters;
    const [x, y] = [0.5 + at.x / width, 0.5 - at.y / height];
    return phase === 'down' && Math.max(Math.abs(x - 0.5), Math.abs(y - 0.5)) > 0.5 ? undefined : [x, y, width / height];
  };

  private describe(texture: Texture): HostTexture {
    if (!texture.isRenderTargetTexture && texture.image) this.renderer.initTexture(texture);
    // three.js has no public way to ask.
    const held = this.renderer.properties.get(texture) as {__webglTexture?: WebGLTexture};
    const {width = 0, height = 0} = (texture.image ?? {}) as {width?: number; height?: number};
    const bottomUp = texture.flipY || texture.isRenderTargetTexture;
    return {
      texture: held.__webglTexture ?? 0,
      premultiplied: texture.premultiplyAlpha || texture.isRenderTargetTexture,
      linear: texture.colorSpace === SRGBColorSpace || texture.isRenderTargetTexture,
      mipmaps: texture.generateMipmaps,
      region: bottomUp ? [0, 1, 1, 0] : [0, 0, 1, 1],
      aspect: width / height || 0,
    };
  }
}
