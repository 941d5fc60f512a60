// sandsweep.h's structs, as C lays them out in 32-bit WebAssembly.

export interface Layout<Value> {
  size: number;
  alignment: number;
  read(memory: DataView, at: number): Value;
  /** What is left out stays as it was. */
  write(memory: DataView, at: number, value: Loose<Value>): void;
}

export type Loose<Value> =
  Value extends number ? number | boolean
  : Value extends (infer Item)[] ? ArrayLike<Loose<Item> | undefined>
  : {[Key in keyof Value]?: Loose<Value[Key]> | undefined};

function scalar(size: number, type: 'Int32' | 'Uint32' | 'Float32' | 'Float64'): Layout<number> {
  return {
    size,
    alignment: size,
    read: (memory, at) => memory[`get${type}`](at, true),
    write(memory, at, value) { memory[`set${type}`](at, Number(value), true); },
  };
}

export const int = scalar(4, 'Int32');
export const word = scalar(4, 'Uint32');  // A pointer and a size too.
export const double = scalar(8, 'Float64');
const float = scalar(4, 'Float32');
const tick: Layout<number> = {...double, read: (memory, at) => Number(memory.getBigInt64(at, true))};

export function array<Item>(item: Layout<Item>, length: number, stride = item.size): Layout<Item[]> {
  return {
    size: stride * length,
    alignment: item.alignment,
    read: (memory, at) => Array.from({length}, (_, index) => item.read(memory, at + index * stride)),
    write(memory, at, values) {
      if (values.length > length) throw new RangeError(`expected at most ${String(length)} values, but found ${String(values.length)}`);
      Array.from(values).forEach((value, index) => {
        if (value !== undefined) item.write(memory, at + index * stride, value);
      });
    },
  };
}

function struct<Value extends object>(members: {[Key in keyof Value]: Layout<Value[Key]>}): Layout<Value> {
  const roundUp = (size: number, to: number): number => Math.ceil(size / to) * to;
  let end = 0;
  const placed = Object.entries<Layout<unknown>>(members).map(([key, member]) => {
    const offset = roundUp(end, member.alignment);
    end = offset + member.size;
    return {key, member, offset};
  });
  const alignment = Math.max(...placed.map(({member}) => member.alignment));
  return {
    size: roundUp(end, alignment),
    alignment,
    read: (memory, at) => Object.fromEntries(placed.map(({key, member, offset}) => [key, member.read(memory, at + offset)])) as Value,
    write(memory, at, value) {
      for (const {key, member, offset} of placed) {
        const given = (value as Record<string, object | undefined>)[key];
        if (given !== undefined) member.write(memory, at + offset, given);
      }
    },
  };
}

export const config = struct({
  size: word, backend: int, getGlFunction: word, user: word, maxTicksPerAdvance: int, threads: int, wipe: int, record: int,
  group: word, callbacks: array(word, 6), waiveGlState: int, drawInSteps: int,
});
export const hostTexture = struct({name: word, flags: word, region: array(float, 4), aspect: float});
export const drawOptions = struct({
  size: word, view: int, hide: word, flipY: int, quality: int, renderScale: float, onlyChanges: int, framebuffer: word,
  viewport: array(int, 4), texture: word, clip: word, colours: int, transform: array(float, 16), pictureSize: array(int, 2),
  transparency: float, softEdge: float, backdrop: hostTexture, prizes: array(hostTexture, 10), texturesVersion: word,
});
export const status = struct({
  size: word, backend: int, width: int, height: int, tick, progress: double, atRest: int, kind: int, prizeCount: int, tool: int,
  ending: int, secondsLeft: double, reveals: int,
});
export const event = struct({tick, kind: int, prize: int, name: word});
export const notice = struct({tick, kind: int, count: int, id: int, cause: word});
export const signals = struct({size: word, sandMoved: double, brushSpeed: double, waterSpeed: double, loopLevel: double, loopPitch: double, material: int});
export const cue = struct({tick, kind: int, prize: int, strength: double, pitch: double, seconds: double, name: word});
export const won = struct({file: word, fileSize: word, rarity: word, id: word});
export const picture = struct({rgba: word, width: int, height: int});
export const prize = struct({size: word, picture, left: double, top: double, width: double, height: double, progress: double, angle: double});
export const rect = struct({left: int, top: int, width: int, height: int});
export const field = struct({size: word, width: int, height: int, changedCount: int, thickness: word, changed: word});
export const mesh = struct({size: word, vertexCount: int, indexCount: int, tank: array(float, 3), vertices: word, indices: word});
export const particles = struct({size: word, count: int, x: word, y: word, z: word, vx: word, vy: word, vz: word, density: word});
export const part = struct({offset: word, size: word});
export const step = struct({
  kind: int, flags: word, format: int, program: word, rect, textures: array(word, 10), sampling: array(word, 10),
  attributes: array(int, 4), bytes: part, vertices: part, indices: part, drawCount: int,
});
export const steps = struct({size: word, picture: word, count: int, stride: word, steps: word, bytes: word, byteCount: word});
