import type { MemberKind } from "../../player/member/kind.ts";
import { bitmap } from "./kind.ts";
import { plainPngHeader, pngPixels } from "./png.ts";

/** A canvas multiplies colours by their opacity, and so loses those of faint pixels. Scripts can read them. */
export const translucentBitmap: MemberKind = /* @__PURE__ */ (() => ({
  ...bitmap,
  decodeExactly(file) {
    const header = plainPngHeader(file);
    return header?.hasAlpha ? { width: header.width, height: header.height, data: pngPixels(file) } : undefined;
  },
}))();
