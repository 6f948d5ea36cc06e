import { z } from "zod";
import { identity, relativePath } from "../../movie/field-schemas.ts";

const metrics = z.strictObject({
  family: z.string().describe("What a canvas knows it by."),
  ascent: z.number(),
  descent: z.number(),
  widths: z.record(z.string(), z.number()),
});

export const font = z.strictObject({
  type: z.literal("font"),
  ...identity,
  file: relativePath.optional().describe("An OpenType, TrueType or WOFF file."),
  font: z.string().optional().describe("The name that texts use it by. By default, the member's."),
  originalFont: z.string().optional().describe("Another name for it."),
  fontStyle: z
    .array(z.enum(["bold", "italic", "underline"]))
    .optional()
    .describe("The style that its letters have."),
  metrics: metrics.optional().describe("In font sizes. They are read from its file as the movie loads."),
});

export type FontMetrics = z.infer<typeof metrics>;
