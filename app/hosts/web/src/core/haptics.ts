import type {Cue} from './types.js';

const GAP_MILLISECONDS = 50;

let quietUntil = 0;  // All digs share the one motor.

/** Plays the strongest of a frame's pulses, where the browser can. */
export function vibrate(cues: readonly Cue[]): void {
  const [pulse] = cues.filter(({name}) => name === 'pulse').sort((one, other) => other.strength - one.strength);
  const browser = globalThis.navigator as Partial<Navigator> | undefined;
  // Before the first touch, it would only log a refusal.
  if (!pulse || !browser?.vibrate || browser.userActivation?.hasBeenActive === false) return;
  // The web has no amplitude, so a weak pulse is a shorter one.
  const length = Math.ceil(500 * pulse.seconds * (1 + pulse.strength));
  // An uneven frame must not close the gap that the runtime left.
  const wait = Math.min(Math.max(Math.ceil(quietUntil - performance.now()), 0), GAP_MILLISECONDS);
  quietUntil = performance.now() + wait + length + GAP_MILLISECONDS;
  browser.vibrate(wait > 0 ? [0, wait, length] : [length]);
}
