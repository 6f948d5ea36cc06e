import { z } from "zod";
import { extent, relativePath, visible } from "../../movie/field-schemas.ts";
import { eventPassModes, playbackModes, scaleModes } from "../../movie/flash-modes.ts";

export const flash = z.strictObject({
  type: z.literal("flash"),
  ...visible,
  file: relativePath.describe("A .swf file. It gives the size, frames, rate and labels that are not given here."),
  width: extent.optional(),
  height: extent.optional(),
  fileName: z.string().optional().describe("The file that it was linked to."),
  frameCount: z.int().min(1).optional(),
  frameRate: z.number().positive().max(999).optional(),
  labels: z.record(z.string(), z.int().min(1)).optional().describe("The frame of each label."),
  hasActions: z.boolean().optional().describe("False if none of its own frames has ActionScript. The file gives this."),
  loop: z.boolean().optional(),
  pausedAtStart: z.boolean().optional(),
  imageEnabled: z.boolean().optional().describe("False for a movie that is only heard."),
  sound: z.boolean().optional().describe("False for a movie that is only seen."),
  buttonsEnabled: z.boolean().optional(),
  static: z.boolean().optional().describe("What scripts are told."),
  playbackMode: z.enum(playbackModes).optional().describe("Whose rate it plays at: its own, fixedRate or the score's."),
  fixedRate: z.int().min(0).max(999).optional(),
  scaleMode: z
    .enum(scaleModes)
    .optional()
    .describe("How it fits a sprite of another shape. By default it is stretched."),
  eventPassMode: z.enum(eventPassModes).optional().describe("Which clicks on it reach its sprite's scripts."),
});
