/** Putting a member of the cast in the score, as dropping it on the stage or on a cell does. */
import { CastIndex, isScript, type Slot } from "../../../editing/cast-index.ts";
import { attachBehavior } from "../../../editing/operations/behaviors.ts";
import { addSpan, freeChannel } from "../../../editing/operations/spans.ts";
import type { Pair } from "../../../editing/operations/sprites.ts";
import type { Cell } from "../../../editing/score-index.ts";
import type { Study } from "../study.ts";

/** With no cell, it takes a free channel in the frame on the stage. Its middle goes at `place`, or the stage's. */
export function placeMember({ bench }: Study, slot: Slot, given?: Cell, place?: Pair): void {
  const { data, frame } = bench;
  const member = CastIndex.of(data).at(slot)?.data;
  if (!member) return;
  const isSound = member.type === "sound";
  const cell = given ?? { channel: isScript(member) ? 0 : freeChannel(data, [frame, frame], isSound), isSound, frame };
  const { width, height, regH, regV } = bench.still.cast.get([slot.number, slot.library]).extent;
  const [h, v] = place ?? [data.stage.width / 2, data.stage.height / 2];
  const loc: Pair = [Math.round(h - width / 2 + regH), Math.round(v - height / 2 + regV)];
  const isMade = bench.edit((data) =>
    isScript(member)
      ? attachBehavior(data, [cell], slot)
      : addSpan(data, { ...cell, frames: [cell.frame, cell.frame] }, slot, loc),
  );
  if (isMade) bench.pickSpan(cell);
}
