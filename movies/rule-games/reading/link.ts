import lzString from "lz-string";
import { type Game, GameError, gameLimits } from "../game.ts";

const VERSION = "1";
/** Servers refuse long requests, so a longer game goes after a #, which a browser does not send. */
const LONGEST_QUERY = 4000;

export function isLink(text: string): boolean {
  return /^(https?:\/\/\S*|\S*[?&]d=.*)$/i.test(text.trim().replace(/\s*[\r\n]\s*/g, ""));
}

/** The JSON in a published link. Mail and chat programs break long links over lines, and that does no harm. */
export function jsonOfLink(link: string): string {
  const [address = "", fragment = ""] = link
    .trim()
    .replace(/\s*[\r\n]\s*/g, "")
    .split("#");
  const query = new URLSearchParams(/(^|&)d=/.test(fragment) ? fragment : address.slice(address.indexOf("?") + 1));
  const [version, data] = [query.get("v"), query.get("d")];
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
  const data = lzString.compressToEncodedURIComponent(JSON.stringify(game));
  checkLength(data);
  return `${address}${data.length > LONGEST_QUERY ? "#" : "?"}v=${VERSION}&d=${data}`;
}

function checkLength(data: string): void {
  if (data.length <= gameLimits.linkCharacters) return;
  throw new GameError(
    `A link may hold at most ${gameLimits.linkCharacters} characters. Keep a game this large as a file.`,
  );
}
