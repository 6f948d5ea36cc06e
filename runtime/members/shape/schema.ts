import { z } from "zod";
import { extent, visible } from "../../movie/field-schemas.ts";

export const shape = z.strictObject({
  type: z.literal("shape"),
  ...visible,
  shapeType: z.enum(["rect", "roundRect", "oval", "line"]).optional(),
  width: extent,
  height: extent,
  filled: z.boolean().optional(),
  lineSize: extent.optional(),
  lineDirection: z.enum(["down", "up"]).optional(),
});
