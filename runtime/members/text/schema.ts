import { z } from "zod";
import { extent, hexColor, visible } from "../../movie/field-schemas.ts";

const textStyle = {
  font: z.string().optional(),
  fontSize: z.number().min(1).max(1000).optional(),
  fontStyle: z.array(z.enum(["bold", "italic", "underline", "shadow", "outline"])).optional(),
  color: z
    .union([hexColor, z.string().startsWith("$")])
    .optional()
    .describe('"#rrggbb", or "$name" for a token of the theme.'),
  charSpacing: z.number().optional(),
  lineSpacing: z.number().min(0).optional().describe("The height of a line, in font sizes. By default, 1.25."),
};

const paragraphFormat = {
  alignment: z.enum(["left", "center", "right", "full"]).optional(),
  lineHeight: z.number().min(0).optional(),
  leftIndent: z.number().optional(),
  rightIndent: z.number().optional(),
  firstIndent: z.number().optional(),
  topSpacing: z.number().optional(),
  bottomSpacing: z.number().optional(),
  tabs: z
    .array(z.strictObject({ type: z.enum(["left", "center", "right", "decimal"]).optional(), position: z.number() }))
    .optional()
    .describe("Tab stops, from left to right. Past the last, there is one every 36 pixels."),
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

export const text = z.strictObject({ type: z.enum(["field", "text"]), ...textBox });

export const button = z.strictObject({
  type: z.literal("button"),
  ...textBox,
  buttonType: z.enum(["pushButton", "checkBox", "radioButton"]).optional(),
  hilite: z.boolean().optional(),
});
