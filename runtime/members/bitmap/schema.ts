import { z } from "zod";
import { relativePath, visible } from "../../movie/field-schemas.ts";

export const bitmap = z.strictObject({
  type: z.literal("bitmap"),
  ...visible,
  file: relativePath.optional().describe("An empty bitmap has none."),
  depth: z.literal([1, 2, 4, 8, 16, 32]).optional().describe("Bits to a pixel in Director. By default, 32."),
  useAlpha: z.boolean().optional(),
  density: z.number().min(1).max(8).optional().describe("Pixels of the file to one pixel of the stage."),
});
