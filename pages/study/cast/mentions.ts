import { parametersOf } from "../../../editing/operations/behaviors.ts";
import { type Cell, titleOfFrames, titleOfLane } from "../../../editing/score-index.ts";
import type { Project } from "../session/project.ts";
import type { StudiedMovie } from "../session/studied-movie.ts";

/** A string that may be a member's name. No edit changes it. */
export interface Mention {
  readonly place: string;
  readonly cell?: Cell;
  readonly file?: string;
  readonly line?: number;
}

const STRING = /(?:--|\/\/).*|(\b(?:go|play|to|frame|label|marker|frameLabel)[ (=<>!]*)?"([^"\n]*)"/gi;

/** By the string in lower case: each script that holds it, but for comments and markers' names, and each parameter. */
export function mentionsIn(project: Project, { folder, movie }: StudiedMovie): Map<string, Mention[]> {
  const mentions = new Map<string, Mention[]>();
  const note = (text: string, mention: Mention): void => {
    const all = mentions.get(text.toLowerCase()) ?? [];
    mentions.set(text.toLowerCase(), all);
    if (all.at(-1)?.place !== mention.place) all.push(mention);
  };
  for (const { file, title } of project.scripts) {
    if (!file.startsWith(folder) || !movie.scripts.has(file.slice(folder.length))) continue;
    for (const [index, line] of project.textOf(file).split("\n").entries()) {
      for (const [, isMarker, text] of line.matchAll(STRING))
        if (text && !isMarker) note(text, { place: `the script ${title}`, file, line: index + 1 });
    }
  }
  for (const { channel, frames, behaviors = [] } of movie.data.score) {
    const cell = { channel, frame: frames[0] };
    for (const value of behaviors.flatMap((each) => Object.values(parametersOf(each))))
      if (value && typeof value === "string")
        note(value, { place: `a parameter of ${titleOfLane(cell)}, ${titleOfFrames(frames)}`, cell });
  }
  return mentions;
}
