import { z } from "zod";
import { coordinates, extent, visible } from "../../movie/field-schemas.ts";

const ink = z.string().describe('A CSS colour, or "$name" for a token of the movie\'s theme.');
const amount = z.union([z.number(), z.string().startsWith("$")]).describe('A number, or "$name" for a token.');
const stops = z.array(z.tuple([z.number().min(0).max(1), ink])).min(2);

const paint = z.union([
  ink,
  z.strictObject({ from: coordinates, to: coordinates, stops }),
  z.strictObject({ center: coordinates, radius: z.number().positive(), stops }),
]);

const shadow = z.strictObject({
  color: ink,
  offset: coordinates.optional(),
  blur: z.number().min(0).max(200).optional(),
  inset: z.boolean().optional(),
  strength: amount.optional().describe("Scales the offset, the blur and the opacity."),
});

const painted = {
  fill: paint.optional(),
  opacity: amount.optional(),
};

const outlined = {
  ...painted,
  stroke: paint.optional(),
  strokeWidth: z.number().min(0).optional(),
  shadows: z.array(shadow).max(16).optional(),
};

/** One coat of paint in a vector member. Layers are drawn in order. */
const vectorLayer = z.union([
  z.strictObject({
    box: z.tuple([z.number(), z.number(), z.number(), z.number()]).describe("Left, top, width and height."),
    radius: z.number().min(0).optional(),
    ...outlined,
  }),
  z.strictObject({ path: z.string().describe("SVG path data."), ...outlined }),
  z.strictObject({
    text: z.string(),
    at: coordinates.describe("A point on the baseline."),
    fontSize: z.number().positive().max(1000),
    bold: z.boolean().optional(),
    alignment: z.enum(["left", "center", "right"]).optional(),
    letterSpacing: z.number().optional(),
    ...painted,
  }),
]);

export const vectorShape = z.strictObject({
  type: z.literal("vectorShape"),
  ...visible,
  width: extent,
  height: extent,
  layers: z.array(vectorLayer).max(1000),
});

export type VectorLayer = z.infer<typeof vectorLayer>;
export type Paint = z.infer<typeof paint>;
export type Shadow = z.infer<typeof shadow>;
