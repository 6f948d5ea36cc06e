import { running } from "../player/running.ts";
import { toBoolean, toInteger, toText, type Value } from "../values/index.ts";
import { Member } from "./member/member.ts";

const QUARTER_SECOND = 250;

/**
 * Plays a transition when the stage is next drawn: a member, or a number from 1 to 52 and a time in quarter seconds.
 */
export function puppetTransition(which: number | Member, time = 1, chunkSize = 1, wholeStage = false): void {
  running().effects.expect(
    which instanceof Member
      ? {
          transitionType: which.transitionType,
          duration: which.duration,
          chunkSize: which.chunkSize,
          changeArea: which.changeArea,
        }
      : {
          transitionType: toInteger(which),
          duration: Math.max(1, Math.min(toInteger(time), 120)) * QUARTER_SECOND,
          chunkSize: toInteger(chunkSize),
          changeArea: !toBoolean(wholeStage),
        },
  );
}

/** Sets the palette that colour numbers mean, at once; 0 gives it back to the score. Bitmaps keep their colours. */
export function puppetPalette(which: Member | string | number, ..._fade: Value[]): void {
  const player = running();
  const { effects, movie } = player;
  const builtIn = ["systemMac", ...Object.keys(movie.data.palettes ?? {})].find(
    (name) => name.toLowerCase() === toText(which).toLowerCase(),
  );
  effects.puppetPalette =
    builtIn ?? (which === 0 || (which as Value) === false ? undefined : Member.slotOf(player, which).fullNumber);
  effects.followPalette();
}
