import type { MemberOf } from "../runtime/movie/data.ts";
import type { Choice } from "./choice.ts";
import type { Folder } from "./folder.ts";
import type { Source } from "./source.ts";

/** Something that an import could not carry over as it was. */
export interface Note {
  file: string;
  /** Such as `member 12 "intro" of cast "Internal"`. */
  member?: string;
  message: string;
}

export function describeNote({ file, member, message }: Note): string {
  // Names come from the file, and must not drive a terminal.
  return `${file}: ${member ? `${member} ` : ""}${message}`.replace(/\p{Cc}/gu, " ");
}

export interface ConvertedVideo extends Pick<MemberOf<"video">, "duration" | "tracks" | "cuePoints"> {
  webm: Uint8Array;
  /** What did not come through, each as the end of a sentence about the member. */
  losses?: string[];
}

export interface ImportOptions {
  /** Makes a video that browsers play, or throws an `ImportError`. Without it, videos become placeholders. */
  convertVideo?(content: Uint8Array): Promise<ConvertedVideo>;
  /** Leaves each bitmap as Director stored it, under `pictures`, in place of its PNG file. For playing it at once. */
  defersPictures?: boolean;
  /** Why Flash members will not be shown, if they will not, for the report. */
  flashWarning?: string;
  /** Called before each member, and awaited, so that a page can draw. */
  progress?(file: string, done: number, total: number): void | Promise<void>;
  /** Takes every movie beside it, not only those that its scripts could name. */
  allMovies?: boolean;
  /** More files to take from beside it: paths from its folder, subfolders, or patterns with `*`. */
  include?: readonly string[];
  /** The paths of the files that it has been seen to ask for. */
  asked?: readonly string[];
  /** Takes the files that it may want, instead of only naming them. */
  takesGuesses?: boolean;
  /** Of all its text, in place of what the file says. */
  encoding?: string;
  /** Parameters for the movie. They overrule those of the page that embeds it. */
  params?: Readonly<Record<string, string>>;
  /** Says why a script's source is not what Director compiled, if it is not. The decompilation is then used. */
  distrust?(source: string, decompiled: string, directorVersion: number): string | undefined;
}

/** What the movies of one import share. */
export interface Job extends ImportOptions {
  source: Source;
  /** The path of `source` from the first movie's folder, with a slash after it. */
  home: string;
  choice: Choice;
  folder: Folder;
  notes: Note[];
}
