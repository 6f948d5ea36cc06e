import type { Mask } from "../../imaging/copy-pixels.ts";
import { LingoObject } from "../../values/index.ts";

/** A mask for `copyPixels`, from `createMask` or `createMatte`. */
export class ImageMask extends LingoObject {
  readonly #mask: Mask;

  /** @internal */
  constructor(mask: Mask) {
    super();
    this.#mask = mask;
  }

  /** @internal */
  static maskOf(mask: ImageMask): Mask {
    return mask.#mask;
  }

  /** @internal */
  get ilk(): string {
    return "mask";
  }
}
