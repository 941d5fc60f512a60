import type {Context} from './context.js';
import {COLOURS, numberOf, QUALITIES, VIEWS} from './names.js';
import type {drawOptions, hostTexture, Loose} from './structs.js';
import type {DrawOptions, HostTexture} from './types.js';

type Fields<Of extends {read: (...values: never[]) => unknown}> = Loose<ReturnType<Of['read']>>;

const flags = (...each: (boolean | undefined)[]): number => each.reduce((all: number, set, bit) => all | (set ? 1 << bit : 0), 0);

// The same as sandsweep_draw_options. With a context, call it within its use().
export function fieldsOf(options: DrawOptions, context: Context | undefined): Fields<typeof drawOptions> {
  const nameOf = (object: object | number | null | undefined): number =>
    (typeof object === 'number' ? object : object && context ? context.nameOf(object) : 0);
  const textureOf = (given: HostTexture | undefined): Fields<typeof hostTexture> | undefined => given && {
    name: nameOf(given.texture),
    flags: flags(given.premultiplied, given.linear, given.keepsOutline, given.mipmaps),
    region: given.region,
    aspect: given.aspect,
  };
  return {
    ...options,
    view: numberOf(VIEWS, options.view),
    hide: flags(options.hideBackdrop, options.hidePrizes),
    quality: numberOf(QUALITIES, options.quality),
    framebuffer: nameOf(options.framebuffer),
    texture: nameOf(options.texture),
    clip: flags(options.scissor, options.stencil),
    colours: numberOf(COLOURS, options.colours),
    transparency: 1 - (options.opacity ?? 1),
    backdrop: textureOf(options.backdrop),
    prizes: options.prizes?.map(textureOf),
  };
}
