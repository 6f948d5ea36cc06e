import type { MemberData, Transition } from "../../runtime/movie/data.ts";
import type { Bytes } from "../bytes.ts";
import type { MemberContext } from "./context.ts";

export function decodeTransitionDetails(details: Bytes): Transition {
  return {
    transitionType: details.u8(2),
    duration: details.u16(4),
    chunkSize: details.u8(1),
    changeArea: (details.u8(3) & 1) === 0,
  };
}

export function decodeTransition({ record }: MemberContext): MemberData {
  return { type: "transition", ...decodeTransitionDetails(record.details) };
}
