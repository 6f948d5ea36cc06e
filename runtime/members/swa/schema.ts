import { z } from "zod";
import { identity } from "../../movie/field-schemas.ts";

export const swa = z.strictObject({
  type: z.literal("swa"),
  ...identity,
  url: z.string().optional().describe("The sound that it streams: one of the movie's linkedFiles."),
});
