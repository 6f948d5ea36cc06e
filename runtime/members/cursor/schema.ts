import { z } from "zod";
import { coordinates, identity, memberReference } from "../../movie/field-schemas.ts";

export const cursor = z.strictObject({
  type: z.literal("cursor"),
  ...identity,
  frames: z.array(memberReference).max(1000).describe("Bitmaps, which it shows in turn."),
  interval: z.number().min(0).optional().describe("Milliseconds for each. By default, 100."),
  cursorSize: z.literal([16, 32]).optional().describe("A larger bitmap is shrunk to this. By default, 32."),
  hotSpot: coordinates.optional(),
  autoMask: z.boolean().optional().describe("Whether white shows what is behind. By default, it does."),
});
