import { z } from "zod";
import { identity, relativePath } from "../../movie/field-schemas.ts";

/** A sound that the player synthesises. */
const tone = z.strictObject({
  frequency: z.number().min(20).max(10_000),
  ms: z.number().min(20).max(10_000),
  harmonics: z.array(z.number()).max(32).optional().describe("The strength of each overtone, from the fundamental."),
  decay: z.number().min(0).optional().describe("How fast it dies away. 0 holds it level."),
});

export const sound = z
  .strictObject({
    type: z.literal("sound"),
    ...identity,
    file: relativePath.optional(),
    tone: tone.optional(),
    loop: z.boolean().optional(),
    duration: z
      .number()
      .min(0)
      .optional()
      .describe("Milliseconds, without a Shockwave sound's padding. Any other sound has the length of its file."),
    leadIn: z.number().min(0).optional().describe("Milliseconds of padding to skip at the start of the file."),
    sampleRate: z.int().min(1).optional().describe("What scripts are told. By default, 44100."),
    sampleSize: z.int().min(1).optional().describe("What scripts are told. By default, 16."),
    channelCount: z.int().min(1).optional().describe("What scripts are told. By default, 1."),
    cuePoints: z.array(z.strictObject({ name: z.string(), time: z.number().min(0) })).optional(),
  })
  .refine((sound) => !sound.file !== !sound.tone, 'a sound needs either a "file" or a "tone"');

export type Tone = z.infer<typeof tone>;
