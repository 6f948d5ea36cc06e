import type { MemberOf } from "../../runtime/movie/data.ts";
import { lastStep } from "../file-names.ts";
import type { MemberContext } from "./context.ts";

/** A placeholder for a Flash movie or a video that cannot be played. Without a `fault`, its file was not found. */
export function lostMedia(
  { note, record, linkedName }: MemberContext,
  original: string,
  fault?: string,
): MemberOf<"placeholder"> {
  const fileName = linkedName ?? (lastStep(record.linkedFile) || undefined);
  const missing = fileName ? `links to "${fileName}", which is not beside the movie` : "has no file";
  note(`is of type #${original}, and ${fault ?? missing}; a placeholder keeps its number, size and time`);
  return { type: "placeholder", original, fileName };
}
