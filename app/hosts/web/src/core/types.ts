// The package's plain data. sandsweep.h describes each field, under the same name.
import type {Group} from './group.js';
import type * as names from './names.js';

/** A file's bytes, or its text. */
export type Bytes = string | ArrayBuffer | ArrayBufferView;
/** Which module plays: the smaller has no water, no GPU solver and no steps. */
export type Media = 'sand' | 'all';

export type Backend = (typeof names.BACKENDS)[number];
export type Colours = (typeof names.COLOURS)[number];
export type CueName = (typeof names.CUES)[number];
export type Ending = (typeof names.ENDINGS)[number];
export type EventName = (typeof names.EVENTS)[number];
export type Failure = (typeof names.RESULTS)[number];
export type Next = (typeof names.NEXT)[number];
export type Phase = (typeof names.PHASES)[number];
export type Quality = (typeof names.QUALITIES)[number];
export type Tool = (typeof names.TOOLS)[number];
export type View = (typeof names.VIEWS)[number];

export interface PlayerOptions {
  /** Without it the player cannot draw, and needs no browser. Every call leaves its state as it was. */
  gl?: WebGL2RenderingContext;
  /** By default, the smallest that plays the preset. */
  media?: Media;
  backend?: Backend;
  group?: Group;
  maxTicksPerAdvance?: number;
  record?: boolean;
  wipe?: boolean;
  waiveGlState?: boolean;
  drawInSteps?: boolean;
}

export interface HostTexture {
  /** For steps, a number of the game's choosing. */
  texture: WebGLTexture | number;
  premultiplied?: boolean;
  linear?: boolean;
  keepsOutline?: boolean;
  mipmaps?: boolean;
  region?: readonly [left: number, top: number, right: number, bottom: number];
  aspect?: number;
}

export interface DrawOptions {
  view?: View;
  hideBackdrop?: boolean;
  hidePrizes?: boolean;
  flipY?: boolean;
  quality?: Quality;
  renderScale?: number;
  onlyChanges?: boolean;
  framebuffer?: WebGLFramebuffer | null;
  viewport?: readonly [x: number, y: number, width: number, height: number];
  texture?: WebGLTexture;
  scissor?: boolean;
  stencil?: boolean;
  colours?: Colours;
  transform?: ArrayLike<number>;
  pictureSize?: readonly [width: number, height: number];
  opacity?: number;
  softEdge?: number;
  backdrop?: HostTexture;
  prizes?: readonly (HostTexture | undefined)[];
  texturesVersion?: number;
}

export interface Status {
  kind: 'sand' | 'water';
  backend: Backend;
  width: number;
  height: number;
  tick: number;
  progress: number;
  atRest: boolean;
  prizeCount: number;
  tool: Tool;
  ending: Ending;
  /** Negative if there is no time limit. */
  secondsLeft: number;
  /** False for water without silt, which has no progress and no events. */
  reveals: boolean;
}

export interface Signals {
  sandMoved: number;
  brushSpeed: number;
  waterSpeed: number;
  /** The gain of a brushing loop, from 0 to 1. */
  loopLevel: number;
  /** Its speed, from 0.5 to 2. */
  loopPitch: number;
  /** The stratum under the tool, from 1. It is 0 on bare ground. */
  material: number;
}

/** A sound to play once, or a pulse of the phone's motor. */
export interface Cue {
  name: CueName;
  tick: number;
  /** Its index, or -1. */
  prize: number;
  strength: number;
  pitch: number;
  /** How long a pulse lasts. */
  seconds: number;
}

/** A prize that the game's server has granted. */
export interface Won {
  /** Its file from the banner's export, or any PNG. */
  file: Bytes;
  /** By default the file's. A PNG has none, so it needs this. */
  rarity?: string | undefined;
  /** For receipts. By default the file's. */
  id?: string | undefined;
}

export interface Pull {
  prizes: readonly Won[];
  seed: number;
}

export interface DigEvent {
  name: EventName;
  tick: number;
  /** Its index, or -1 for the whole dig. */
  prize: number;
}

export interface Notice {
  name: string;
  tick: number;
  count: number;
  id: number;
  cause: string;
}

export interface Picture {
  rgba: Uint8Array;
  width: number;
  height: number;
}

export interface Rect {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Prize extends Rect {
  picture: Picture;
  progress: number;
  /** Degrees that the frame is turned, clockwise about its centre. */
  angle: number;
}

export interface Field {
  width: number;
  height: number;
  thickness: Uint16Array;
  changed: Rect[];
}

export interface Mesh {
  tank: number[];
  vertices: Float32Array;
  indices: Uint32Array;
}

export type Particles = Record<'x' | 'y' | 'z' | 'vx' | 'vy' | 'vz' | 'density', Float32Array>;

export interface Step {
  kind: number;
  flags: number;
  format: number;
  program: number;
  rect: Rect;
  textures: number[];
  sampling: number[];
  attributes: number[];
  bytes: Uint8Array;
  vertices: Uint8Array;
  indices: Uint8Array;
  drawCount: number;
}
