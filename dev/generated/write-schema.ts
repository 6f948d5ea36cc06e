/** Writes movie.schema.json, which gives editors completion and checking in a movie.json. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { movieSchema } from "../../runtime/movie/schema.ts";
import { packageRoot } from "../../tools/node/package-root.ts";

const schema = { title: "exitframe movie", ...z.toJSONSchema(movieSchema, { target: "draft-7", reused: "ref" }) };
writeFileSync(process.argv[2] ?? join(packageRoot, "movie.schema.json"), `${JSON.stringify(schema, null, 1)}\n`);
