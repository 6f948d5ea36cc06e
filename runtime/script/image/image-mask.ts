import type { Mask } from "../../imaging/copy-pixels.ts";
import { allocate, constant, LingoObject, PRIVATE_STATE } from "../../values/index.ts";

/** A mask for `copyPixels`, from `createMask` or `createMatte`. */
export class ImageMask extends LingoObject {
  readonly #mask: Mask;

  /** @internal */
  constructor(mask: Mask) {
    super();
    this.#mask = constant(mask);
    allocate(mask.coverage.length);
  }

  /** @internal */
  get [PRIVATE_STATE](): unknown[] {
    return [this.#mask];
  }

  /** @internal */
  static maskOf(mask: ImageMask): Mask {
    return mask.#mask;
  }

  /** @notLingo */
  get ilk(): string {
    return "mask";
  }
}
