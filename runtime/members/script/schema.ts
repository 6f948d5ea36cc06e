import { z } from "zod";
import { identity, relativePath } from "../../movie/field-schemas.ts";

export const script = z.strictObject({
  type: z.enum(["behavior", "movieScript", "parentScript"]),
  ...identity,
  file: relativePath,
});
