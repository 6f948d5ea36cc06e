import { z } from "zod";
import { extent, visible } from "../../movie/field-schemas.ts";

export const placeholder = z.strictObject({
  type: z.literal("placeholder"),
  ...visible,
  original: z.string().describe('The type of member that it stands for, such as "flash".'),
  fault: z.string().optional().describe("Why it does not play."),
  width: extent.optional(),
  height: extent.optional(),
  fileName: z.string().optional().describe("The file that it was linked to."),
  frameCount: z.int().min(1).optional().describe("Of a Flash movie."),
  frameRate: z.number().positive().optional(),
  labels: z.record(z.string(), z.int().min(1)).optional().describe("The frame of each label of a Flash movie."),
  duration: z.number().min(0).optional().describe("Of a video, in milliseconds."),
  loop: z.boolean().optional(),
  pausedAtStart: z.boolean().optional(),
});
