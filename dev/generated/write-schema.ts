/** Writes movie.schema.json, which gives editors completion and checking in a movie.json. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { movieSchema } from "../../runtime/movie/schema.ts";
import { packageRoot } from "../../tools/node/package-root.ts";

function orPath(field: z.ZodType): z.ZodType {
  return z.union([
    field,
    z
      .string()
      .regex(/\.json$/)
      .describe("The file that holds it."),
  ]);
}

const { cast, castLibs, castFiles, score } = movieSchema.shape;
const splittable = movieSchema.extend({
  cast: orPath(cast),
  castLibs: z
    .array(castLibs.unwrap().element.extend({ members: orPath(cast).optional() }))
    .optional()
    .describe(castLibs.description ?? ""),
  castFiles: z
    .record(z.string(), orPath(cast))
    .optional()
    .describe(castFiles.description ?? ""),
  score: orPath(score),
});
const schema = { title: "exitframe movie", ...z.toJSONSchema(splittable, { target: "draft-7", reused: "ref" }) };
writeFileSync(process.argv[2] ?? join(packageRoot, "movie.schema.json"), `${JSON.stringify(schema, null, 1)}\n`);
