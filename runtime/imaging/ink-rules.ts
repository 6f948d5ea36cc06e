/** What each ink makes of one pixel drawn over another. Colours are 0xbbggrr. */
import { inks } from "../movie/inks.ts";
import { WHITE } from "./pixels.ts";

export interface Inking {
  readonly ink: number;
  readonly foreColor: number;
  readonly backColor: number;
  /** A 1-bit picture is a stencil for the two colours. */
  readonly oneBit: boolean;
}

/** Returns the new colour, or `KEEP`. */
export type InkRule = (source: number, under: number) => number;

export const KEEP = -1;

type ChannelRule = (source: number, under: number) => number;

function eachChannel(rule: ChannelRule): InkRule {
  return (source, under) =>
    rule(source & 255, under & 255) |
    (rule((source >> 8) & 255, (under >> 8) & 255) << 8) |
    (rule(source >> 16, under >> 16) << 16);
}

const multiply = /* @__PURE__ */ eachChannel((a, b) => ((a * b + 127) / 255) | 0);
const addPinned = /* @__PURE__ */ eachChannel((a, b) => Math.min(255, a + b));

export function isTinted({ foreColor, backColor }: Inking): boolean {
  return foreColor !== 0 || backColor !== WHITE;
}

export function inkRule(inking: Inking): InkRule {
  const { ink, foreColor, backColor, oneBit } = inking;
  const tinted = isTinted(inking);
  // Black becomes the foreground colour and white the background colour.
  const tint = (source: number): number =>
    tinted ? addPinned(multiply(source, backColor), multiply(source ^ WHITE, foreColor)) : source;
  const stencil = (hole: number, color: number, plain: InkRule): InkRule =>
    tinted || oneBit ? (source) => (source === hole ? color : KEEP) : plain;

  switch (ink) {
    case inks.transparent:
      return stencil(0, foreColor, (source, under) => under & source);
    case inks.notTransparent:
      return stencil(WHITE, foreColor, (source, under) => under & ~source);
    case inks.ghost:
      return stencil(0, backColor, (source, under) => under | (source ^ WHITE));
    case inks.notGhost:
      return stencil(WHITE, backColor, (source, under) => under | source);
    case inks.reverse:
      return (source, under) => under ^ source ^ WHITE;
    case inks.notReverse:
      return (source, under) => under ^ source;
    case inks.notCopy:
      return (source) => tint(source ^ WHITE);
    case inks.backgroundTransparent:
      if (oneBit) return (source) => (source === 0 ? foreColor : KEEP);
      return (source) => (source === backColor ? KEEP : foreColor ? tint(source) : source);
    case inks.add:
      return eachChannel((source, under) => (source + under) & 255);
    case inks.addPin:
      return addPinned;
    case inks.subtract:
      return eachChannel((source, under) => (under - source) & 255);
    case inks.subtractPin:
      return eachChannel((source, under) => Math.max(0, under - source));
    case inks.lightest:
      return eachChannel(Math.max);
    case inks.darkest:
      return eachChannel(Math.min);
    case inks.lighten:
    case inks.darken:
      return (source) => addPinned(multiply(source, backColor), foreColor);
    default:
      return tint;
  }
}
