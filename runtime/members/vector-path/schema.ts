import { z } from "zod";
import { coordinates, hexColor, visible } from "../../movie/field-schemas.ts";
import { limits } from "../../movie/limits.ts";

const place = z.number().min(-limits.pictureSide).max(limits.pictureSide);
const offset = z.tuple([place, place]);

const vertex = z.strictObject({
  at: offset,
  handle1: offset.optional().describe("From the vertex to the control point of the curve that leaves it."),
  handle2: offset.optional().describe("From the vertex to the control point of the curve that comes to it."),
});

/** Director's vector shape. */
export const vectorPath = z.strictObject({
  type: z.literal("vectorPath"),
  ...visible,
  curves: z.array(z.array(vertex).max(limits.vertices)).max(limits.vertices),
  box: z
    .tuple([place, place, place, place])
    .optional()
    .describe("Its left, top, right and bottom among the vertices. By default, just what holds them."),
  closed: z.boolean().optional().describe("Only a closed shape is filled."),
  strokeWidth: z.number().min(0).max(100).optional().describe("By default, 1."),
  strokeColor: hexColor.optional(),
  backgroundColor: hexColor.optional(),
  fillMode: z.enum(["none", "solid", "gradient"]).optional(),
  fillColor: hexColor.optional(),
  endColor: hexColor.optional(),
  gradientType: z.enum(["linear", "radial"]).optional(),
  fillScale: z.number().optional().describe("The gradient's spread, as a percentage."),
  fillDirection: z.number().optional().describe("Degrees, clockwise."),
  fillOffset: coordinates.optional(),
  fillCycles: z.int().min(1).max(7).optional(),
});

export type Vertex = z.infer<typeof vertex>;
export type VectorPath = z.infer<typeof vectorPath>;
