import { z } from "zod";
import { extent, visible } from "../../movie/field-schemas.ts";
import { span } from "../../movie/score-schema.ts";

export const filmLoop = z.strictObject({
  type: z.literal("filmLoop"),
  ...visible,
  width: extent,
  height: extent,
  loop: z.boolean().optional(),
  score: z.array(span).describe("Its sprites, placed from its top left corner."),
});
