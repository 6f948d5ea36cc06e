/** All that there is to know about each ink. Colours are 0xbbggrr. */

import type { InkName } from "../movie/inks.ts";
import { inks } from "../movie/inks.ts";
import type { Palette } from "./depth.ts";
import { coarseMatcher, nearestIndex } from "./depth.ts";
import { swapRedBlue, WHITE } from "./pixels.ts";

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

export interface Ink {
  readonly rule: (inking: Inking) => InkRule;
  /**
   * Director 4's rule, where it differs. It drew on palette entries, which `entries` finds, and coloured sprites in ways
   * that later versions dropped.
   */
  readonly director4?: (inking: Inking, entries: Entries) => InkRule | undefined;
  /** Its result depends on what is behind it: by a canvas's own operation, or else worked out pixel by pixel. */
  readonly mixes?: "lighter" | "lighten" | "darken" | "pixels";
  /** Untinted, it draws each pixel in the pixel's own colour. */
  readonly copies?: boolean;
  /** It keeps the white box around a colour bitmap, or has its own way to remove it. Other inks cut it off. */
  readonly keepsWhiteBox?: boolean;
  /** It cuts off the box of a 1-bit bitmap too, and clicks and collisions follow the outline that is left. */
  readonly outlines?: boolean;
  /** It shows the sprite only where the next member of the cast is dark. */
  readonly masks?: boolean;
  /** The background of a text that it does not draw. Leaving it out keeps the letters' edges soft. */
  readonly hidesBackground?: "any" | "white";
}

interface Entries {
  of(color: number): number;
  nearest(color: number): number;
  /** Turns a rule for palette entries into one for colours. */
  mixed(rule: InkRule): InkRule;
}

/** Black becomes the foreground colour, and white the background colour. */
function tint(inking: Inking): InkRule {
  const { foreColor, backColor } = inking;
  if (!isTinted(inking)) return (source) => source;
  return (source) => addPinned(multiply(source, backColor), multiply(source ^ WHITE, foreColor));
}

/** Tinted or 1-bit, such an ink paints one colour through the picture's black or white. */
function stencilInk(hole: number, color: "foreColor" | "backColor", plain: InkRule, onEntries: InkRule): Ink {
  const isStencil = (inking: Inking): boolean => isTinted(inking) || inking.oneBit;
  return {
    mixes: "pixels",
    rule: (inking) => (isStencil(inking) ? (source) => (source === hole ? inking[color] : KEEP) : plain),
    director4: (inking, entries) => (isStencil(inking) ? undefined : entries.mixed(onEntries)),
  };
}

function twoColors(black: number, white: number, other?: number): InkRule {
  return (source) => (source === 0 ? black : source === WHITE ? white : (other ?? source));
}

function withoutBackground(inking: Inking): InkRule {
  const { foreColor, backColor, oneBit } = inking;
  if (oneBit) return (source) => (source === 0 ? foreColor : KEEP);
  const colored = tint(inking);
  // With both colours set to the key, as a slip in a score leaves them, a tint would make a plain box of the picture.
  const isColored = foreColor !== 0 && (foreColor !== backColor || backColor === WHITE);
  return (source, under) => (source === backColor ? KEEP : isColored ? colored(source, under) : source);
}

/** On palette entries, its result becomes the nearest colour that the palette has. */
function arithmeticInk(rule: InkRule, mixes: Ink["mixes"] = "pixels"): Ink {
  return {
    rule: () => rule,
    mixes,
    director4: (_, entries) => (source, under) => entries.nearest(rule(source, under)),
  };
}

const copying: Ink = {
  rule: tint,
  copies: true,
  director4: (inking) => (isTinted(inking) ? twoColors(inking.foreColor, inking.backColor, KEEP) : undefined),
};

/** The background colour is a filter, over the picture or over its negative, and the foreground colour is added. */
function filteringInk(negative: number): Ink {
  return {
    rule:
      ({ foreColor, backColor }) =>
      (source) =>
        addPinned(multiply(source ^ negative, backColor) ^ negative, foreColor),
  };
}

const traits: Record<InkName, Ink> = {
  copy: { ...copying, keepsWhiteBox: true },
  matte: { ...copying, outlines: true },
  blend: { rule: tint, copies: true, director4: () => (source) => source },
  mask: {
    rule: tint,
    copies: true,
    keepsWhiteBox: true,
    masks: true,
    director4: ({ backColor }, entries) => entries.mixed((source) => source ^ entries.of(backColor)),
  },
  backgroundTransparent: {
    rule: withoutBackground,
    keepsWhiteBox: true,
    hidesBackground: "any",
    director4: (inking) => (inking.oneBit ? undefined : withoutBackground({ ...inking, foreColor: 0 })),
  },
  transparent: {
    ...stencilInk(
      0,
      "foreColor",
      (source, under) => under & source,
      (source, under) => under | source,
    ),
    hidesBackground: "white",
  },
  notTransparent: stencilInk(
    WHITE,
    "foreColor",
    (source, under) => under & ~source,
    (source, under) => under | ~source,
  ),
  ghost: {
    ...stencilInk(
      0,
      "backColor",
      (source, under) => under | (source ^ WHITE),
      (source, under) => under & ~source,
    ),
    hidesBackground: "white",
  },
  notGhost: stencilInk(
    WHITE,
    "backColor",
    (source, under) => under | source,
    (source, under) => under & source,
  ),
  reverse: {
    rule: () => (source, under) => under ^ source ^ WHITE,
    mixes: "pixels",
    hidesBackground: "white",
    director4: (_, entries) => entries.mixed((source, under) => under ^ source),
  },
  notReverse: {
    rule: () => (source, under) => under ^ source,
    mixes: "pixels",
    director4: (_, entries) => entries.mixed((source, under) => under ^ ~source),
  },
  notCopy: {
    rule(inking) {
      const colored = tint(inking);
      return (source, under) => colored(source ^ WHITE, under);
    },
    mixes: "pixels",
    director4: (inking) => (isTinted(inking) ? twoColors(inking.backColor, inking.foreColor) : undefined),
  },
  add: arithmeticInk(eachChannel((source, under) => (source + under) & 255)),
  addPin: arithmeticInk(addPinned, "lighter"),
  subtract: arithmeticInk(eachChannel((source, under) => (under - source) & 255)),
  subtractPin: arithmeticInk(eachChannel((source, under) => Math.max(0, under - source))),
  lightest: arithmeticInk(eachChannel(Math.max), "lighten"),
  darkest: arithmeticInk(eachChannel(Math.min), "darken"),
  lighten: filteringInk(WHITE),
  darken: filteringInk(0),
};

const byNumber: Ink[] = [];
for (const [name, number] of Object.entries(inks)) byNumber[number] = traits[name as InkName];

/** A number that is no ink draws as copy does. */
export function inkNumbered(number: number): Ink {
  return byNumber[number] ?? traits.copy;
}

/** With a palette, the rule is Director 4's. */
export function inkRule(inking: Inking, palette?: Palette): InkRule {
  const { rule, director4 } = inkNumbered(inking.ink);
  return (palette && director4?.(inking, entriesOf(palette))) ?? rule(inking);
}

function entriesOf(palette: Palette): Entries {
  const of = (color: number): number => nearestIndex(palette, swapRedBlue(color));
  return {
    of,
    nearest: coarseMatcher(palette),
    mixed: (rule) => (source, under) => swapRedBlue(palette[rule(of(source), of(under)) & 255] ?? 0),
  };
}
