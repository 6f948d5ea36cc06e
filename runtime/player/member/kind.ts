import type { MemberData, MemberType, TempoCell, Theme } from "../../movie/data.ts";
import type { Raster } from "../../movie/raster.ts";
import type { Value } from "../../values/index.ts";
import type { FlashInput } from "../input/input.ts";
import type { Player } from "../player.ts";
import type { Channel } from "../sprite/channel.ts";
import type { Bounds } from "../sprite/geometry.ts";
import type { CastMember } from "./cast.ts";

/** All that the renderer needs from a page, or from Node. */
export interface CanvasPlatform {
  /** Makes a blank canvas. */
  readonly createSurface: (width: number, height: number) => CanvasRenderingContext2D;
  readonly createPath: (svg?: string) => Path2D;
}

/** The drawing that is under way. */
export interface Scene {
  readonly player: Player;
  readonly platform: CanvasPlatform;
  readonly theme: Theme;
  /** Pixels of the canvas to one of the stage. */
  readonly scale: number;
  /** Whether this sprite is inside another, as a film loop's are. */
  readonly isNested: boolean;
  /** Keeps what `make` gives for as long as `key` lives, and the scale and the theme stay as they are. */
  cached<T>(key: object, make: () => T): T;
  /** Draws sprites inside this one. The stage is then drawn again in each frame, since they may move. */
  drawNested(surface: CanvasRenderingContext2D, sprites: Channel[]): void;
  /** Draws the stage of another movie in an area. */
  drawGuest(surface: CanvasRenderingContext2D, guest: Player, area: Bounds, hasBackground: boolean): void;
}

export interface CursorLook {
  readonly raster: Raster;
  readonly hotSpot: readonly [h: number, v: number];
}

/** A class whose accessors and methods are terms. It is never instantiated: they run with the member as `this`. */
export type TermClass = abstract new (...args: never[]) => object;

/** What is particular to one type of member. Each has a folder in `runtime/members`. */
export interface MemberKind {
  /** What `the type of member` says, where that is not its type in movie.json. */
  lingoType?(member: CastMember): string;
  /** What `new(#type)` makes, by that type. */
  readonly blanks?: Readonly<Record<string, MemberData>>;
  /** Whether its registration point is its centre, unless it has its own. */
  readonly isCentred?: boolean;
  /** Whether its sprite looks different as time goes by, with nothing else changed. */
  readonly isAnimated?: boolean;
  /** Whether its sprite's ink counts for nothing, since what is inside it has its own. */
  readonly hasOwnInks?: boolean;
  /** Its size, where its data does not say. */
  measure?(member: CastMember): { readonly width: number; readonly height: number };
  /** Whether a script can set its width and height. */
  readonly isResizable?: boolean;
  /** The terms that it has beyond those of every member. */
  readonly terms?: readonly TermClass[];
  /** The terms that its sprites have beyond those of every sprite. */
  spriteTerms?(member: CastMember): TermClass | undefined;
  /** Whether it takes any other term too, with a warning. */
  readonly takesAnyTerm?: boolean;
  /** Whether setting such a term to this value asks for what is done anyway, and so needs no warning. */
  alreadyDoes?(key: string, value: Value): boolean;
  /** The memory that it takes, in bytes. */
  bytes?(member: CastMember): number;
  /** The sound member that is heard when it is played in a sound channel. */
  sound?(member: CastMember, player: Player): CastMember | undefined;
  /** The picture that a sprite of it shows now. */
  rasterOf?(sprite: Channel, member: CastMember, player: Player): Raster | undefined;
  /** The player of the movie that a sprite of it shows. */
  playerOf?(sprite: Channel, player: Player): Player | undefined;
  /** How the pointer looks now, when this is the cursor. */
  cursor?(member: CastMember, player: Player): CursorLook | undefined;
  /** Draws it in the sprite's own box, from (0, 0). A kind that has `rasterOf` needs none. */
  draw?(surface: CanvasRenderingContext2D, sprite: Channel, member: CastMember, scene: Scene): void;
  /** Whether its sprite covers a place in its box, each way from 0 to 1. By default, it covers all. */
  covers?(sprite: Channel, member: CastMember, across: number, down: number): boolean;
  /** Whether its sprite takes clicks without any script. */
  takesClicks?(member: CastMember): boolean;
  /** Whether its sprite's scripts hear of a press or a release where the mouse is. By default they do. */
  passesClicks?(sprite: Channel, player: Player): boolean;
  /** A press on its sprite has ended: there, or elsewhere. */
  onRelease?(member: CastMember, player: Player, isInside: boolean): void;
  /** Sets up a sprite's `kindState` as it starts, where that must not depend on who first asks for it. */
  start?(sprite: Channel, player: Player): void;
  /** When the tempo channel's wait for its sprite ends. */
  busyUntil?(sprite: Channel, player: Player, cell: TempoCell, enteredAt: number): number;
  /** Takes what its sprite's Flash movie has told the player. */
  receive?(sprite: Channel, player: Player, input: FlashInput): void;
  /** A sprite has begun to show it. */
  onShow?(member: CastMember, player: Player): void;
}

const EMPTY: MemberKind = {};

/** The kinds build on the player, so they are handed to it: `runtime/members/index.ts` fills this in as it loads. */
export const kinds = {} as Readonly<Record<MemberType, MemberKind>>;

export function kindOf(type: MemberType | "empty"): MemberKind {
  return type === "empty" ? EMPTY : kinds[type];
}
