import { z } from "zod";
import { extent, relativePath, visible } from "../../movie/field-schemas.ts";

export const video = z.strictObject({
  type: z.literal("video"),
  ...visible,
  file: relativePath.describe("An MP4 or WebM file. It gives the size, length and tracks that are not given here."),
  original: z.string().optional().describe('Its type in Lingo. By default, "digitalVideo".'),
  width: extent.optional(),
  height: extent.optional(),
  fileName: z.string().optional().describe("The file that it was linked to."),
  duration: z
    .number()
    .min(0)
    .optional()
    .describe("Milliseconds. The file overrules it, if it plainly has another length."),
  tracks: z.array(z.enum(["video", "sound", "text", "music"])).optional(),
  cuePoints: z.array(z.strictObject({ name: z.string(), time: z.number().min(0) })).optional(),
  loop: z.boolean().optional(),
  pausedAtStart: z.boolean().optional(),
  video: z.boolean().optional().describe("False for a video that is only heard."),
  sound: z.boolean().optional().describe("False for a video that is only seen."),
});
