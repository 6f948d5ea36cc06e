import { z } from "zod";
import { color, coordinates, extent, frameNumber, frameRange, memberReference } from "./field-schemas.ts";
import { type InkName, inks } from "./inks.ts";
import { limits } from "./limits.ts";

const appearance = {
  member: memberReference.optional(),
  loc: coordinates.optional().describe("Where the member's registration point goes."),
  size: coordinates.optional().describe("Width and height, where they differ from the member's."),
  ink: z.enum(Object.keys(inks) as [InkName, ...InkName[]]).optional(),
  blend: z.number().min(0).max(100).optional(),
  foreColor: color.optional(),
  backColor: color.optional(),
  rotation: z.number().optional().describe("Degrees, clockwise."),
  skew: z.number().optional(),
  flipH: z.boolean().optional(),
  flipV: z.boolean().optional(),
};

const keyFrame = z.strictObject({
  frame: frameNumber,
  ...appearance,
  tween: z.boolean().optional().describe("False jumps to these values instead of moving to them."),
});

const attachedBehavior = z.union([
  ...memberReference.options,
  z.strictObject({
    script: memberReference,
    parameters: z
      .record(z.string(), z.json())
      .describe('Starting values of its properties. { "lingo": "#left" } gives any Lingo literal.'),
  }),
]);

export const span = z.strictObject({
  channel: z.int().min(0).max(limits.channels).describe("Channel 0 is the frame script."),
  frames: frameRange,
  ...appearance,
  moveable: z.boolean().optional(),
  editable: z.boolean().optional(),
  trails: z.boolean().optional().describe("Leaves its picture behind wherever it has been."),
  name: z.string().optional().describe('For sprite("name").'),
  label: z.string().optional().describe("What a screen reader calls the sprite. An empty label hides it."),
  behaviors: z.array(attachedBehavior).optional(),
  keyFrames: z.array(keyFrame).optional(),
});

export const tempoCell = z.strictObject({
  frame: frameNumber,
  rate: z.number().min(1).max(999).optional().describe("Frames a second, from this frame on."),
  waitSeconds: z.number().min(0).max(3600).optional(),
  waitForClick: z.boolean().optional().describe("Waits for a click or a key."),
  waitForSound: z.int().min(1).max(limits.soundChannels).optional().describe("Waits for this sound channel."),
  waitForSprite: z.int().min(1).max(limits.channels).optional().describe("Waits for the video in this channel."),
  waitForCue: z
    .union([z.int().min(1), z.literal("next")])
    .optional()
    .describe("That video's cue point. By default, its end."),
});

export const transition = z.strictObject({
  transitionType: z.int().min(0).describe("Its number in puppetTransition."),
  duration: z.number().min(0).describe("Milliseconds."),
  chunkSize: z.int().min(0).optional(),
  changeArea: z.boolean().optional().describe("Covers only the part of the stage that changes."),
});

export const transitionCell = transition.extend({ frame: frameNumber });

const paletteIndex = z.int().min(0).max(255);

export const paletteCell = z.strictObject({
  frame: frameNumber,
  palette: memberReference,
  cycle: z
    .strictObject({
      colors: z
        .tuple([paletteIndex, paletteIndex])
        .refine(([first, last]) => first < last, "the first colour must come before the last")
        .describe("The first and last of the colours that take one another's places."),
      lastFrame: frameNumber
        .optional()
        .describe("It moves once in each frame up to this. Without one, it holds the playhead."),
      rate: z.number().min(1).max(60).optional().describe("Moves a second, while it holds. By default, 30."),
      times: z.int().min(1).max(1000).optional().describe("How often it goes round, while it holds."),
    })
    .optional(),
});

export const tile = z.strictObject({
  pattern: z.int().min(57).max(64),
  member: memberReference.describe("A bitmap."),
  rect: z.tuple([extent, extent, extent, extent]).optional().describe("The part of it that repeats. By default, all."),
});

export const soundSpan = z.strictObject({
  channel: z.int().min(1).max(limits.soundChannels),
  frames: frameRange,
  member: memberReference,
});
