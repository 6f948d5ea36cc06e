import type { Quad } from "../../imaging/quad.ts";
import type { AttachedBehavior, Span } from "../../movie/data.ts";
import { inks } from "../../movie/inks.ts";
import { type LingoObject, List, type Value } from "../../values/index.ts";
import type { Cast, CastMember } from "../member/cast.ts";
import type { Appearance } from "./tween.ts";

/** "#rrggbb", or an index into the palette. */
export type SpriteColor = string | number;

export const BLACK = 255;
export const WHITE = 0;

/** A bit for each property of the score that a script can take over until the span ends. */
export const held = {
  member: 1,
  locH: 2,
  locV: 4,
  size: 8,
  ink: 16,
  blend: 32,
  foreColor: 64,
  backColor: 128,
  rotation: 256,
  skew: 512,
  flipH: 1024,
  flipV: 2048,
} as const;

/** One sprite channel, and the sprite that is in it now. Channel 0 holds the frame script. */
export class Channel {
  /** What scripts hold. */
  facade: LingoObject | undefined;
  span: Span | undefined;
  behaviors = new List<Value>([]);
  /** Whether its span has started, and its beginSprite is still to come. */
  isBeginning = false;
  puppet = false;
  heldByScript = 0;

  member: CastMember | undefined;
  /** The count of frames played when the member came, which is where a film loop starts. */
  memberSince = 0;
  /** The time when the member came, which is where a Flash movie or a video starts. */
  shownAt = 0;
  /** What its member's kind keeps for this sprite, for as long as that member stays. */
  kindState: object | undefined;
  /** The behaviors that a script attached in place of the span's. */
  attached: readonly AttachedBehavior[] | undefined;
  /** The corners that a script gave it, from its `loc`. They hold for as long as its `placingOf` stays the same. */
  quad: { readonly corners: Quad; readonly placing: string; readonly isParallelogram: boolean } | undefined;
  locH = 0;
  locV = 0;
  locZ: number;
  /** Set only where the sprite is stretched. */
  size: readonly [number, number] | undefined;
  ink: number = inks.copy;
  blend = 100;
  foreColor: SpriteColor = BLACK;
  backColor: SpriteColor = WHITE;
  rotation = 0;
  skew = 0;
  flipH = false;
  flipV = false;
  moveable = false;
  editable = false;
  trails = false;
  /** Replaces its shape's own. */
  lineSize: number | undefined;
  name: string | undefined;
  label: string | undefined;
  checked: boolean | undefined;

  // These belong to the channel, and outlast a span.
  visible = true;
  constraint = 0;
  cursor: Value = 0;

  constructor(readonly number: number) {
    this.locZ = number;
  }

  get width(): number {
    return this.size ? this.size[0] : (this.member?.extent.width ?? 0);
  }

  /** Text takes the height that its member has. */
  get height(): number {
    return this.size && !this.member?.textData ? this.size[1] : (this.member?.extent.height ?? 0);
  }

  /** Forgets what scripts did, and takes the span's settings. */
  reset(span = this.span): void {
    this.heldByScript = 0;
    this.locZ = this.number;
    this.moveable = span?.moveable ?? false;
    this.editable = span?.editable ?? false;
    this.trails = span?.trails ?? false;
    this.lineSize = this.attached = this.quad = undefined;
    this.name = span?.name;
    this.label = span?.label;
    this.checked = undefined;
  }

  /** Takes on the score's look, except where a script has taken over. */
  show(look: Appearance, cast: Cast, homeLibrary?: number): void {
    const free = ~this.heldByScript;
    if (free & held.member) this.member = look.member ? cast.get(look.member, homeLibrary) : undefined;
    if (free & held.locH) this.locH = look.loc?.[0] ?? 0;
    if (free & held.locV) this.locV = look.loc?.[1] ?? 0;
    if (free & held.size) this.size = look.size;
    if (free & held.ink) this.ink = inks[look.ink ?? "copy"];
    if (free & held.blend) this.blend = look.blend ?? 100;
    if (free & held.foreColor) this.foreColor = look.foreColor ?? BLACK;
    if (free & held.backColor) this.backColor = look.backColor ?? WHITE;
    if (free & held.rotation) this.rotation = look.rotation ?? 0;
    if (free & held.skew) this.skew = look.skew ?? 0;
    if (free & held.flipH) this.flipH = look.flipH ?? false;
    if (free & held.flipV) this.flipV = look.flipV ?? false;
  }
}
