import { z } from "zod";
import { identity } from "../../movie/field-schemas.ts";
import { transition as settings } from "../../movie/score-schema.ts";

export const transition = z.strictObject({ type: z.literal("transition"), ...identity, ...settings.shape });
