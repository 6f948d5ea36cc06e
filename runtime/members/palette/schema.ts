import { z } from "zod";
import { colorList, identity } from "../../movie/field-schemas.ts";

export const palette = z.strictObject({ type: z.literal("palette"), ...identity, colors: colorList });
