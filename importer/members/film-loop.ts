import type { MemberData } from "../../runtime/movie/data.ts";
import { ImportError } from "../import-error.ts";
import { decodeScore } from "../score/score.ts";
import { checkedSize, type MemberContext } from "./context.ts";

export function decodeFilmLoop(context: MemberContext): MemberData {
  const { details } = context.record;
  const chunk = context.chunk("SCVW", "score");
  if (!chunk) throw new ImportError("has no score");
  const bounds = details.bounds(0);
  const { width, height } = checkedSize(bounds);
  const playsOnceFlag = context.config.version < 5 ? 64 : 32;
  const { score } = decodeScore(chunk, context, [bounds.left, bounds.top]);
  return {
    type: "filmLoop",
    width,
    height,
    regPoint: [width >> 1, height >> 1],
    loop: details.u32(8) & playsOnceFlag ? false : undefined,
    score: score.filter((span) => span.channel > 0),
  };
}
