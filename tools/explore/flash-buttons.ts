/** What a movie's Flash members can tell Lingo. There is no Flash player in Node, so pressing a button is given as input. */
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

/** Those that the buttons of one file ask for. */
export function buttonAddresses(path: string): string[] {
  const buttons = readSwf(readBytes(path))?.tags.filter(({ code }) => BUTTON_TAGS.includes(code)) ?? [];
  return [...new Set(buttons.flatMap(({ content }) => addressesIn(content)))];
}
