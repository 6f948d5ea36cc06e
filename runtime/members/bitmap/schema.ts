import { z } from "zod";
import { memberReference, relativePath, visible } from "../../movie/field-schemas.ts";

export const bitmap = z.strictObject({
  type: z.literal("bitmap"),
  ...visible,
  file: relativePath.optional().describe("An empty bitmap has none."),
  depth: z.literal([1, 2, 4, 8, 16, 32]).optional().describe("Bits to a pixel in Director. By default, 32."),
  palette: memberReference.optional().describe("The palette that an 8-bit bitmap is in."),
  alphaThreshold: z.int().min(0).max(255).optional().describe("Fainter pixels take no clicks. By default, 128."),
  useAlpha: z.boolean().optional(),
  density: z.number().min(1).max(8).optional().describe("Pixels of the file to one pixel of the stage."),
});
