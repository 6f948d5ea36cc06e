import { z } from "zod";
import { colorList, coordinates, extent, hexColor, relativePath } from "./field-schemas.ts";
import { limits } from "./limits.ts";
import { span, transition } from "./score-schema.ts";
import { tone, vectorLayer } from "./vector-schema.ts";

const identity = {
  name: z.string().optional(),
  number: z.int().min(1).max(limits.membersPerCast).optional().describe("By default, one more than the last."),
};

const visible = {
  ...identity,
  script: relativePath.optional().describe("The member's own script: a .ls or .ts file."),
  regPoint: coordinates.optional(),
};

const textStyle = {
  font: z.string().optional(),
  fontSize: z.number().min(1).max(1000).optional(),
  fontStyle: z.array(z.enum(["bold", "italic", "underline"])).optional(),
  color: z
    .union([hexColor, z.string().startsWith("$")])
    .optional()
    .describe('"#rrggbb", or "$name" for a token of the theme.'),
  charSpacing: z.number().optional(),
  lineSpacing: z.number().min(0).optional().describe("The height of a line, in font sizes. By default, 1.25."),
};

const paragraphFormat = {
  alignment: z.enum(["left", "center", "right"]).optional(),
  lineHeight: z.number().min(0).optional(),
  leftIndent: z.number().optional(),
  rightIndent: z.number().optional(),
  firstIndent: z.number().optional(),
  topSpacing: z.number().optional(),
  bottomSpacing: z.number().optional(),
};

const textBox = {
  ...visible,
  ...textStyle,
  text: z.string().optional(),
  runs: z
    .array(z.strictObject({ start: z.int().min(0), ...textStyle }))
    .optional()
    .describe("Changes of style, each from a character offset to the next run."),
  width: extent.optional(),
  height: extent.optional().describe("By default the box grows to fit its text."),
  ...paragraphFormat,
  paragraphs: z
    .array(z.strictObject({ start: z.int().min(0), ...paragraphFormat }))
    .optional()
    .describe("Changes of paragraph format, each from a character offset to the next."),
  hyperlinks: z.array(z.strictObject({ start: z.int().min(0), end: z.int().min(0), data: z.string() })).optional(),
  boxType: z.enum(["adjust", "scroll", "fixed", "limit"]).optional(),
  boxDropShadow: extent.optional(),
  dropShadow: extent.optional(),
  scrollTop: z.number().min(0).optional(),
  autoTab: z.boolean().optional(),
  wordWrap: z.boolean().optional(),
  editable: z.boolean().optional(),
  backgroundColor: hexColor.optional(),
  border: extent.optional(),
  margin: extent.optional(),
};

export const member = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("bitmap"),
    ...visible,
    file: relativePath.optional().describe("An empty bitmap has none."),
    depth: z.literal([1, 2, 4, 8, 16, 32]).optional().describe("Bits to a pixel in Director. By default, 32."),
    useAlpha: z.boolean().optional(),
    density: z.number().min(1).max(8).optional().describe("Pixels of the file to one pixel of the stage."),
  }),
  z
    .strictObject({
      type: z.literal("sound"),
      ...identity,
      file: relativePath.optional(),
      tone: tone.optional(),
      loop: z.boolean().optional(),
      duration: z.number().min(0).optional().describe("Milliseconds. By default, read from the file."),
      leadIn: z.number().min(0).optional().describe("Milliseconds of padding to skip at the start of the file."),
      cuePoints: z.array(z.strictObject({ name: z.string(), time: z.number().min(0) })).optional(),
    })
    .refine((sound) => !sound.file !== !sound.tone, 'a sound needs either a "file" or a "tone"'),
  z.strictObject({ type: z.enum(["field", "text"]), ...textBox }),
  z.strictObject({
    type: z.literal("button"),
    ...textBox,
    buttonType: z.enum(["pushButton", "checkBox", "radioButton"]).optional(),
    hilite: z.boolean().optional(),
  }),
  z.strictObject({
    type: z.literal("shape"),
    ...visible,
    shapeType: z.enum(["rect", "roundRect", "oval", "line"]).optional(),
    width: extent,
    height: extent,
    filled: z.boolean().optional(),
    lineSize: extent.optional(),
    lineDirection: z.enum(["down", "up"]).optional(),
  }),
  z.strictObject({
    type: z.literal("vectorShape"),
    ...visible,
    width: extent,
    height: extent,
    layers: z.array(vectorLayer).max(1000),
  }),
  z.strictObject({
    type: z.literal("filmLoop"),
    ...visible,
    width: extent,
    height: extent,
    loop: z.boolean().optional(),
    score: z.array(span).describe("Its sprites, placed from its top left corner."),
  }),
  z.strictObject({ type: z.enum(["behavior", "movieScript", "parentScript"]), ...identity, file: relativePath }),
  z.strictObject({ type: z.literal("palette"), ...identity, colors: colorList }),
  z.strictObject({ type: z.literal("transition"), ...identity, ...transition.shape }),
  z.strictObject({
    type: z.literal("placeholder"),
    ...visible,
    original: z.string().describe('The type of member that it stands for, such as "flash".'),
    width: extent.optional(),
    height: extent.optional(),
    fileName: z.string().optional().describe("The file that it was linked to."),
    frameCount: z.int().min(1).optional().describe("Of a Flash movie."),
    frameRate: z.number().positive().optional(),
    labels: z.record(z.string(), z.int().min(1)).optional().describe("The frame of each label of a Flash movie."),
    duration: z.number().min(0).optional().describe("Of a video, in milliseconds."),
    loop: z.boolean().optional(),
    pausedAtStart: z.boolean().optional(),
  }),
  z.strictObject({
    type: z.literal("swa"),
    ...identity,
    url: z.string().optional().describe("The sound that it streams: one of the movie's linkedFiles."),
  }),
]);

export const members = z.array(member).max(limits.membersPerCast);
