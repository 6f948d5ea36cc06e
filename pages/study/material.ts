/** What the study page needs of a movie, beyond what plays. A site's build writes it as JSON. */

export type Texts = Readonly<Record<string, string>>;

export interface Material {
  /** The text of each script, by its `file`. */
  readonly texts: Texts;
  /** The same for the movies that it goes to, by name. */
  readonly movies?: Readonly<Record<string, Material>>;
  readonly lesson?: Lesson;
}

export interface Lesson {
  /** The files that it was read from, by name. */
  readonly files: Texts;
  readonly steps: readonly LessonStep[];
}

export interface LessonStep {
  readonly title: string;
  /** These two are Markdown. */
  readonly text: string;
  readonly hint?: string;
  /** The script to show. */
  readonly file?: string;
  /** The window to show in place of a script, for a step in which the movie is built. */
  readonly window?: "Score" | "Cast" | "Scripts";
  /** Each marks the first line that holds it. */
  readonly marks: readonly string[];
  /** The movie stops the last time that it came to a line that holds this. */
  readonly stop?: string;
  readonly pauses: boolean;
  readonly showsPort: boolean;
  readonly seed: number;
  /** These two are movie scripts for the robot, whose lines have the numbers that they have in the lesson. */
  readonly moment?: string;
  readonly check?: string;
  readonly change?: Change;
}

/** An edit of the step's script, which a button makes. */
export interface Change {
  readonly label: string;
  readonly before: readonly string[];
  readonly after: readonly string[];
}
