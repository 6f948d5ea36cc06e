/** A picture in memory: RGBA, row by row, not premultiplied. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
  /** Whoever changes `data` adds one, so that what was derived from it is made again. */
  revision?: number;
}
