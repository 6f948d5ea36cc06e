import { running } from "../../player/running.ts";
import { Member, member } from "../../script/member/member.ts";
import { brief, toBoolean, toInteger } from "../../values/index.ts";

const QUARTER_SECOND = 250;

/**
 * Plays a transition when the stage is next drawn: a member or its name, or a number from 1 to 52 and a time in quarter
 * seconds.
 */
export function puppetTransition(
  transition: number | string | Member,
  time = 1,
  chunkSize = 1,
  wholeStage = false,
): void {
  const which = typeof transition === "string" && Number.isNaN(Number(transition)) ? member(transition) : transition;
  if (which instanceof Member && which.type.key !== "transition") {
    running().tolerate(`puppetTransition finds no transition in ${brief(transition)}.`);
    return;
  }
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
