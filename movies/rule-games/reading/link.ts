import lzString from "lz-string";
import { type Game, GameError, gameLimits } from "../game.ts";

const VERSION = "1";
/** Servers refuse long requests, so a longer game goes after a #, which a browser does not send. */
const LONGEST_QUERY = 4000;

export function isLink(text: string): boolean {
  return /^(https?:\/\/\S*|.*[?&#;]d=.*)$/i.test(text.trim().replace(/\s*[\r\n]\s*/g, ""));
}

/** The JSON in a published link. Mail and chat programs break it over lines, escape it and put words round it. */
export function jsonOfLink(link: string): string {
  const joined = link.replace(/\s*[\r\n]\s*/g, "").replaceAll("&amp;", "&");
  // Some programs turn the data's + into a space, which lz-string reads alike. It stops at the data's own end.
  const last = (name: string): string | null =>
    new URLSearchParams([...joined.matchAll(new RegExp(`[?&#](${name}=[\\w+$% -]*)`, "g"))].at(-1)?.[1]).get(name);
  const [version, data] = [last("v")?.split(" ")[0], last("d")];
  if (!data) throw new GameError("This link holds no game: it has no d=. It may have been cut off.");
  if (version !== VERSION) throw new GameError(`This link is not of version ${VERSION}: it has no v=${VERSION}.`);
  checkLength(data);
  let json: string;
  try {
    json = lzString.decompressFromEncodedURIComponent(data);
    if (json.length <= gameLimits.characters) JSON.parse(json);
  } catch {
    throw new GameError("This link is cut off or damaged: its game cannot be decompressed.");
  }
  if (json.length > gameLimits.characters) {
    throw new GameError(`This link decompresses to more than the limit of ${gameLimits.characters} characters.`);
  }
  return json;
}

/** A link in the original's format, to the page at `address`. A long one has its game after a #, which no server sees. */
export function linkTo(address: string, game: Game): string {
  const json = JSON.stringify(game);
  if (json.length > gameLimits.characters)
    throw new GameError(`A link may hold a game of at most ${gameLimits.characters} characters.`);
  const data = lzString.compressToEncodedURIComponent(json);
  checkLength(data);
  return `${address}${data.length > LONGEST_QUERY ? "#" : "?"}v=${VERSION}&d=${data}`;
}

function checkLength(data: string): void {
  if (data.length <= gameLimits.linkCharacters) return;
  throw new GameError(
    `A link may hold at most ${gameLimits.linkCharacters} characters. Keep a game this large as a file.`,
  );
}
