/** What a movie's Flash members can tell Lingo. There is no Flash player in Node, so the explorer gives it as input. */
import { addressesIn, readSwf, swfTags } from "../../runtime/members/flash/swf.ts";
import { allMembers } from "../../runtime/movie/source.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { readBytes } from "../node/read-file.ts";

const BUTTON_TAGS: readonly number[] = [swfTags.button, swfTags.button2];

/** Every address that they hold. */
export function flashAddresses({ data, media }: MovieFolder): string[] {
  return allMembers(data).flatMap((member) => {
    const swf = member.type === "flash" ? readSwf(readBytes(media.get(member.file) as string)) : undefined;
    return swf ? addressesIn(swf.body) : [];
  });
}

/** One that a Flash movie asks for: when a button is pressed, or when it comes to a frame. */
export interface FlashCall {
  readonly text: string;
  readonly frame?: number;
}

export function callsIn(path: string): FlashCall[] {
  let frame = 1;
  const calls = (readSwf(readBytes(path))?.tags ?? []).flatMap(({ code, content }): FlashCall[] => {
    if (code === swfTags.showFrame) frame++;
    if (code === swfTags.doAction) return addressesIn(content).map((text) => ({ text, frame }));
    return BUTTON_TAGS.includes(code) ? addressesIn(content).map((text) => ({ text })) : [];
  });
  return [...new Map(calls.map((call) => [`${call.frame} ${call.text}`, call])).values()];
}
