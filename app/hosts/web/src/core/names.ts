// sandsweep.h's enumerators, each at its number.
export const BACKENDS = ['auto', 'cpu', 'gpu'] as const;
export const COLOURS = ['auto', 'display', 'linear'] as const;
export const CUES = ['scrape', 'crack', 'prize_touch', 'glimpse', 'recognised', 'complete', 'pulse'] as const;
export const ENDINGS = ['none', 'dug', 'skipped', 'time_limit'] as const;
export const EVENTS = ['glimpse', 'recognised', 'complete'] as const;
export const KINDS = ['sand', 'water'] as const;
export const NEXT = ['nothing', 'any_thread', 'gl', 'later'] as const;
export const NOTICES = [
  'not_down', 'already_down', 'too_many_fingers', 'too_many_strokes', 'stroke_resumed', 'no_pressure', 'out_of_range', 'late',
  'early', 'brought_forward', 'gesture_postponed', 'clock_stepped_back', 'clock_leapt', 'clock_stands', 'time_dropped',
] as const;
export const PHASES = ['down', 'move', 'up', 'cancel'] as const;
export const QUALITIES = ['default', 'low', 'medium', 'high'] as const;
export const RESULTS = ['ok', 'bad_argument', 'malformed', 'too_new', 'gl_failed', 'out_of_memory', 'failed', 'differs'] as const;
export const TOOLS = ['soft_brush', 'finger', 'trowel', 'pick', 'blower'] as const;
export const VIEWS = ['shaded', 'thickness', 'velocity', 'false-colour', 'contours', 'density', 'pressure', 'speed'] as const;

/** Left out, it is the first. */
export function numberOf<Name extends string>(names: readonly Name[], name: Name | undefined): number {
  const number = name === undefined ? 0 : names.indexOf(name);
  if (number < 0) throw new RangeError(`expected one of ${names.join(', ')}, but found ${String(name)}`);
  return number;
}

/** The package holds its own runtime, which has no enumerator that these lists lack. */
export function nameOf<Name extends string>(names: readonly Name[], number: number): Name {
  return names[number] as Name;
}
