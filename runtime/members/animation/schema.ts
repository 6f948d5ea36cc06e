import { z } from "zod";
import { extent, relativePath, visible } from "../../movie/field-schemas.ts";

/** An animated GIF. */
export const animation = z.strictObject({
  type: z.literal("animation"),
  ...visible,
  file: relativePath.describe("A picture with all of its frames: down a column, and then down the next."),
  width: extent.int().min(1).describe("Of one frame."),
  height: extent.int().min(1),
  delays: z.array(z.number().min(1)).min(1).describe("The milliseconds for which each frame shows."),
  playBackMode: z.enum(["normal", "lockStep", "fixed"]).optional(),
  fixedRate: z.int().min(1).max(999).optional().describe('Frames a second, in the "fixed" mode. By default, 15.'),
});
