import { z } from "zod";
import { extent, visible } from "../../movie/field-schemas.ts";

export const linkedMovie = z.strictObject({
  type: z.literal("linkedMovie"),
  ...visible,
  fileName: z.string().describe("One of the movie's movies."),
  width: extent,
  height: extent,
  loop: z.boolean().optional().describe("By default, it does."),
  scriptsEnabled: z.boolean().optional().describe("By default, they are."),
});
