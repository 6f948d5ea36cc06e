import type { MovieData } from "./data.ts";

/** Whose rules apply to a movie that does not say. */
export const DEFAULT_VERSION = 8.5;

/** Everything in which Director's versions differ. Nothing else looks at a version's number. */
export interface Rules {
  readonly version: number;
  /** Sprites hear beginSprite, endSprite and the frame's events, and there are prepareMovie and prepareFrame. */
  readonly sendsSpriteEvents: boolean;
  readonly sendsStepMovie: boolean;
  /** A script's changes to a sprite that is not a puppet last until its span ends, not only until the next frame. */
  readonly keepsSpriteChanges: boolean;
  /** Statements outside any handler answer a click on their sprite, or the end of their frame. */
  readonly runsLooseStatements: boolean;
  /** mouseUp reaches the script of the member that was pressed, even if that has left the stage. */
  readonly owesMouseUpToPressedMember: boolean;
  /** A press that ends on another sprite makes that `the clickOn`. */
  readonly releaseSetsClickOn: boolean;
  /** `go` in enterFrame enters its frame at once, two deep at most. Later versions wait until the frame ends. */
  readonly nestsFrames: boolean;
  /** Inks work on palette entries, not on red, green and blue. */
  readonly inksPaletteEntries: boolean;
  /** A change of palette changes every 8-bit bitmap on the stage, as it did on a screen of 256 colours. */
  readonly hasEightBitStage: boolean;
  /** A sprite's colour reaches its black text. */
  readonly tintsText: boolean;
}

export function rulesOf({ directorVersion: version = DEFAULT_VERSION }: Pick<MovieData, "directorVersion">): Rules {
  return {
    version,
    sendsSpriteEvents: version >= 6,
    sendsStepMovie: version < 6,
    keepsSpriteChanges: version >= 6,
    runsLooseStatements: version < 6,
    owesMouseUpToPressedMember: version < 6,
    releaseSetsClickOn: version < 5,
    nestsFrames: version < 6,
    inksPaletteEntries: version < 5,
    hasEightBitStage: version < 6,
    tintsText: version >= 7,
  };
}
