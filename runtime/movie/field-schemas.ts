import { z } from "zod";
import { limits } from "./limits.ts";

export const frameNumber = z.int().min(1).max(limits.frames);

export const frameRange = z
  .tuple([frameNumber, frameNumber])
  .refine(([first, last]) => first <= last, "the first frame comes after the last")
  .describe("The first and last frame.");

export const extent = z.number().min(0).max(limits.side);

export const coordinates = z.tuple([z.number(), z.number()]);

export const hexColor = z.string().regex(/^#[\da-f]{6}$/i, 'expected a colour such as "#ff8800"');

export const color = z.union([hexColor, z.int().min(0).max(255)]).describe('"#rrggbb", or a palette index.');

export const colorList = z
  .string()
  .regex(/^(#[\da-f]{6} ){0,255}#[\da-f]{6}$/i, 'expected up to 256 colours, such as "#ffffff #000000"');

export const relativePath = z
  .string()
  .min(1)
  .refine(
    (path) => !/^([/\\]|[a-z]+:)/i.test(path) && !path.split(/[/\\]/).includes(".."),
    "a path must stay inside its own folder",
  );

const nameOrNumber = z.union([z.string(), z.int().min(0)]);

export const memberReference = z
  .union([...nameOrNumber.options, z.tuple([nameOrNumber, nameOrNumber])])
  .describe("A member's name or number, or [member, cast library].");

/** What every member has. */
export const identity = {
  name: z.string().optional(),
  number: z.int().min(1).max(limits.membersPerCast).optional().describe("By default, one more than the last."),
};

/** What every member that can be a sprite has. */
export const visible = {
  ...identity,
  script: relativePath.optional().describe("The member's own script: a .ls or .ts file."),
  regPoint: coordinates.optional(),
};
