import { decode, hasPngSignature } from "fast-png";
import type { MemberKind } from "../../player/member/kind.ts";
import { bitmap } from "./kind.ts";

/** A canvas multiplies colours by their opacity, and so loses those of faint pixels. Scripts can read them. */
export const translucentBitmap: MemberKind = /* @__PURE__ */ (() => ({
  ...bitmap,
  decodeExactly(file) {
    // The header's depth and colour type: eight bits each of red, green, blue and alpha.
    if (!hasPngSignature(file) || file[24] !== 8 || file[25] !== 6) return undefined;
    const { width, height, data } = decode(file);
    return { width, height, data: new Uint8ClampedArray(data) };
  },
}))();
