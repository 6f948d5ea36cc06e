/** The options of a picture, as consomaton-game-lib names them. */
export interface PictureOptions {
  readonly scale?: number;
  readonly scaleX?: number | null;
  readonly scaleY?: number | null;
  readonly isMirrorX?: boolean;
  readonly isMirrorY?: boolean;
  readonly hue?: number | null;
  readonly saturation?: number;
  readonly value?: number;
  readonly colorNoise?: number;
  readonly colorLighting?: number;
  readonly edgeDarkness?: number;
  readonly isShowingEdge?: boolean;
  readonly isShowingBody?: boolean;
  readonly seed?: number;
}

export type Picture = string | readonly [pattern: string, options?: PictureOptions];

/** A game, in the format of ABA Games' consomaton-game-lib. */
export interface Game {
  readonly title?: string;
  /** One line for a gallery. The original ignores it. */
  readonly description?: string;
  readonly rules?: string;
  readonly console?: string;
  readonly pixel_art?: Readonly<Record<string, Picture>>;
  readonly pixel_art_options?: PictureOptions;
  readonly seed?: number;
  readonly se?: boolean;
  readonly bgm?: boolean;
  readonly dev?: boolean;
}

/** The largest published game has 40 rules, 2 kB of text, pictures 12 pixels wide and 5 voices. */
export const gameLimits = {
  /** After `d` and `k` have added theirs. */
  rules: 4000,
  /** Of a game's text, and of a link's once it is decompressed. */
  characters: 200_000,
  /** Of a link's data. What lz-string makes of it can grow with its square, and cannot be cut short. */
  linkCharacters: 16_000,
  /** Different characters on the grid. */
  alphabet: 500,
  /** Pixels on a side, after scaling and before mirroring. */
  pictureSide: 64,
  voices: 8,
  sounds: 100,
} as const;

/** A game that cannot be played. Lines and columns count from 1. */
export class GameError extends Error {
  override readonly name = "GameError";

  constructor(
    message: string,
    readonly line = 1,
    readonly column = 1,
  ) {
    super(message);
  }
}

export function linesOf(text = ""): string[] {
  return text.replace(/^\ufeff/, "").split(/\r\n?|\n/);
}
