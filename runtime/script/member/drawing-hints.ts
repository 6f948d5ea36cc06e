/**
 * Settings that tuned how Director drew a member. A script reads back what it set, and the stage does not change.
 * @remembered
 */
export class DrawingHints {
  /** The stage is in true colour. */
  dither = false;
  /** Letters are spaced by their widths. */
  kerning = true;
  /** Letters are spaced by their widths. */
  kerningThreshold = 14;
  /** Text of every size is smoothed. */
  antiAliasThreshold = 14;
  /** A link keeps the style of its text. */
  useHypertextStyles = true;
}

/**
 * What the authoring tool kept about a member.
 * @remembered
 */
export class AuthoringNotes {
  /** An import does not carry these over. */
  comments = "";
  /** An import does not carry this over. */
  modifiedBy = "";
  /** Every member stays in memory. */
  purgePriority = 0;
  /** A picture that a script loads keeps its white edges. */
  trimWhiteSpace = false;
}
