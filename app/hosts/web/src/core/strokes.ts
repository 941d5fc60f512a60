import type {Dig} from './dig.js';
import type {Phase} from './types.js';

/** Where a pointer is on the picture, from 0 to 1 each way, and the picture's width over its height. */
export type Locate = (event: PointerEvent, phase: Phase) => [x: number, y: number, aspect: number] | undefined;

/** Feeds a dig the pointers that go down on an element, until `signal` aborts. */
export function listenToPointers(target: HTMLElement, dig: Dig, locate: Locate, signal: AbortSignal): void {
  const down = new Set<number>();
  const feed = (event: PointerEvent, phase: Phase): boolean => {
    const spot = locate(event, phase);
    if (spot) dig.touch(event.pointerId, phase, ...spot, event);
    else if (phase === 'up' || phase === 'cancel') dig.touch(event.pointerId, 'cancel', 0, 0, 1, event);
    return spot !== undefined;
  };
  // While capturing, so that a stroke on the dig does not also turn a camera.
  const listen = (name: 'pointerdown' | 'pointermove' | 'pointerup' | 'pointercancel', handle: (event: PointerEvent) => void): void => {
    target.addEventListener(name, handle, {signal, capture: true});
  };
  listen('pointerdown', (event) => {
    if (event.button !== 0 || !feed(event, 'down')) return;
    down.add(event.pointerId);
    event.stopPropagation();
    if (event.isTrusted) target.setPointerCapture(event.pointerId);
  });
  listen('pointermove', (event) => {
    if (down.has(event.pointerId)) feed(event, 'move');
  });
  for (const [name, phase] of [['pointerup', 'up'], ['pointercancel', 'cancel']] as const) {
    listen(name, (event) => {
      if (down.delete(event.pointerId)) feed(event, phase);
    });
  }
  pauseWithPage(dig, signal);
}

/** A page that is hidden or loses the focus never hears that its fingers have lifted. */
export function pauseWithPage(dig: Dig, signal: AbortSignal): void {
  const pause = (): void => { dig.pause(); };
  addEventListener('blur', pause, {signal});
  document.addEventListener('visibilitychange', pause, {signal});
}
