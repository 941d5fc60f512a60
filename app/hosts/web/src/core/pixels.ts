const LARGEST_SIDE = 4096;
const SETTLING_MILLISECONDS = 150;

// How many pixels a view shades. A new size shades everything again, so one that is being scaled keeps its pixels until it
// has settled.
export class Pixels {
  width = 0;
  height = 0;
  private wanted = '';
  private wantedSince = 0;

  /** Given how many it covers on the screen. Returns true if they have changed. */
  follow(coveredWidth: number, coveredHeight: number): boolean {
    const scale = Math.min(1, LARGEST_SIDE / Math.max(coveredWidth, coveredHeight));
    const [width, height] = [Math.round(coveredWidth * scale), Math.round(coveredHeight * scale)];
    if (!(width >= 1 && height >= 1) || (width === this.width && height === this.height)) return false;
    if (this.wanted !== [width, height].join()) [this.wanted, this.wantedSince] = [[width, height].join(), performance.now()];
    const farTooFew = width > 2 * this.width || height > 2 * this.height;
    if (!farTooFew && performance.now() - this.wantedSince < SETTLING_MILLISECONDS) return false;
    [this.width, this.height, this.wanted] = [width, height, ''];
    return true;
  }
}

/** The largest picture of that aspect that fits, or all the room if it has none. */
export function fitted(aspect: number | undefined, width: number, height: number): [number, number] {
  return aspect === undefined ? [width, height] : [Math.min(width, height * aspect), Math.min(height, width / aspect)];
}
