/** Director 4 drew on palette entries, and coloured sprites in ways that later versions dropped. */
import { inks } from "../movie/inks.ts";
import { nearestIndex, type Palette } from "./depth.ts";
import { type Inking, type InkRule, inkRule, isTinted, KEEP } from "./ink-rules.ts";
import { swapRedBlue, WHITE } from "./pixels.ts";

export function director4Rule(inking: Inking, palette: Palette): InkRule {
  const { ink, foreColor, backColor, oneBit } = inking;
  const entry = (color: number): number => nearestIndex(palette, swapRedBlue(color));
  const onEntries =
    (rule: InkRule): InkRule =>
    (source, under) =>
      swapRedBlue(palette[rule(entry(source), entry(under)) & 255] ?? 0);
  const stencil =
    (black: number, white: number, other?: number): InkRule =>
    (source) =>
      source === 0 ? black : source === WHITE ? white : (other ?? source);
  const tinted = isTinted(inking);

  if (ink === inks.mask) return onEntries((source) => source ^ entry(backColor));
  if (ink === inks.reverse) return onEntries((source, under) => under ^ source);
  if (ink === inks.notReverse) return onEntries((source, under) => under ^ ~source);
  if (ink === inks.blend || (ink === inks.backgroundTransparent && !oneBit))
    return inkRule({ ...inking, foreColor: 0, backColor: ink === inks.blend ? WHITE : backColor });
  if (tinted && (ink === inks.copy || ink === inks.matte)) return stencil(foreColor, backColor, KEEP);
  if (tinted && ink === inks.notCopy) return stencil(backColor, foreColor);
  if (tinted || oneBit) return inkRule(inking);
  if (ink === inks.transparent) return onEntries((source, under) => under | source);
  if (ink === inks.notTransparent) return onEntries((source, under) => under | ~source);
  if (ink === inks.ghost) return onEntries((source, under) => under & ~source);
  if (ink === inks.notGhost) return onEntries((source, under) => under & source);
  return inkRule(inking);
}
