import { z } from "zod";
import { extent, visible } from "../../movie/field-schemas.ts";

export const shape = z.strictObject({
  type: z.literal("shape"),
  ...visible,
  shapeType: z.enum(["rect", "roundRect", "oval", "line"]).optional(),
  width: extent,
  height: extent,
  filled: z.boolean().optional(),
  pattern: z.int().min(1).max(64).optional().describe("1 is solid, and 57 to 64 are the movie's tiles."),
  lineSize: extent.optional(),
  lineDirection: z.enum(["down", "up"]).optional(),
});
