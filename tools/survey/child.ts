/** The process that plays one movie of a survey, so that nothing the movie does can end the survey. */
import { failure } from "./finding.ts";
import { type Visit, visit } from "./visit.ts";

// An orphan has nobody to report to.
process.once("disconnect", () => process.exit());
process.once("message", async (job: Visit) => {
  const visited = await visit(job).catch((error: Error) => failure(error.message.replace(/^.*?:\d+:\d+: /, "")));
  process.send?.(visited, () => process.exit());
});
