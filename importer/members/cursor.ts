import type { MemberData } from "../../runtime/movie/data.ts";
import type { Bytes } from "../bytes.ts";
import type { MemberContext } from "./context.ts";

const framesAt = 40;
const identitySize = 16;

/** An animated colour cursor. It knows its pictures by their identities, so that they can be moved in the cast. */
export function decodeCursor({ identified, note }: MemberContext, settings: Bytes): MemberData {
  const identities = settings.slice(framesAt, settings.u32(36) * identitySize);
  const frames = Array.from({ length: settings.u32(36) }).flatMap((_, index) => {
    const member = identified(identities.slice(index * identitySize, identitySize).data.join());
    if (member === undefined) note(`has lost its picture ${index + 1}`);
    return member === undefined ? [] : [member];
  });
  return {
    type: "cursor",
    frames,
    cursorSize: settings.u32(16) === 16 ? 16 : undefined,
    interval: settings.u32(20),
    autoMask: settings.u32(24) !== 0,
    hotSpot: [settings.i32(32), settings.i32(28)],
  };
}
