/** Requests are answered by the movie's own folder or by the host, and each answer is part of the recording. */

import type { Response } from "../../player/input/input.ts";
import { notePoll, running } from "../../player/running.ts";
import type { Work } from "../../player/scheduler.ts";
import {
  constant,
  equals,
  LingoError,
  PropList,
  propList,
  symbol,
  toBoolean,
  toInteger,
  toText,
  type Value,
} from "../../values/index.ts";
import { announce } from "./host.ts";
import { moviePath, ownFile, ownFileSize, ownMovie } from "./own-folder.ts";

const NO_CONNECTION = 4146;
const NOT_FOUND = 4165;
const ABORTED = 4242;
/** Each request stays in the recording, so a movie cannot make them for ever. */
const MOST_REQUESTS = 100_000;

class Network {
  /** The address of each request. Its number is its position. */
  readonly requests: string[] = [];
  /** The requests, by number, and the movies, by address, that streamStatus has told of. */
  readonly told = new Set<unknown>();
  cacheSize = 2000;
  cacheDocVerify: Value = symbol("once");
}

function requests(): string[] {
  return running().part(Network).requests;
}

function numberFor(url: string): number {
  if (requests().length === MOST_REQUESTS) throw new LingoError(`A movie may make ${MOST_REQUESTS} network requests.`);
  return requests().push(url);
}

function request(url: string, body?: string, contentType?: string): number {
  const player = running();
  const id = numberFor(url);
  const { inputs, onRequest, takesOwnRequest } = player.options;
  if (inputs?.some((input) => input.kind === "response" && input.id === id)) return id;
  if (body === undefined && takesOwnRequest?.({ id, url })) return id;
  const own = ownFile(url.replace(/[?#].*/s, ""));
  const respond = (status: number, text = ""): void => player.respond({ kind: "response", id, status, text });
  const isCarried = body === undefined && (own?.text !== undefined || ownFileSize(url) !== undefined);
  if (own && body === undefined) respond(isCarried ? 0 : NOT_FOUND, own.text);
  else if (onRequest?.({ id, url, body, contentType })) return id;
  // The site that the file was on is gone, but the file came with the movie.
  else if (isCarried) respond(0);
  else {
    player.warn(`The request for "${url}" fails: a movie can read only its own folder, unless its host allows more.`);
    respond(NO_CONNECTION);
  }
  return id;
}

/** 0 for an address that was never asked for. */
function idOf(which: Value): number {
  if (which === undefined) return requests().length;
  if (typeof which !== "string" || /^\d+$/.test(which)) return toInteger(which);
  return requests().findLastIndex((url) => equals(url, which)) + 1;
}

/** An answer counts from the millisecond after it came, so a replay sees it at the same moment as the first run. */
function answerTo(which: Value): Response | undefined {
  const player = running();
  const response = player.responses.get(idOf(which));
  return response && response.t < player.time ? response : undefined;
}

/** Encodes a text, or a property list as a form, for use in an address. */
export function urlEncode(what: Value): string {
  if (!(what instanceof PropList)) return new URLSearchParams([["", toText(what)]]).toString().slice(1);
  return new URLSearchParams([...what.entries()].map(([name, value]) => [toText(name), toText(value)])).toString();
}

/**
 * Starts to fetch a text, and returns the request's number. A property list is added to the address as a query.
 * @range count
 */
export function getNetText(url: string, query?: Value, ..._characterSets: Value[]): number {
  return request(query instanceof PropList ? `${toText(url)}?${urlEncode(query)}` : toText(url));
}

/**
 * Starts to post a text, or a property list as a form, and returns the request's number.
 * @range count
 */
export function postNetText(url: string, data: Value, ..._characterSets: Value[]): number {
  if (data instanceof PropList) return request(toText(url), urlEncode(data), "application/x-www-form-urlencoded");
  return request(toText(url), toText(data), "text/plain");
}

/**
 * Starts to fetch a file, and returns the request's number.
 * @range count
 */
export function preloadNetThing(url: string): number {
  return request(toText(url));
}

/**
 * Starts to fetch a file, as `preloadNetThing` does. As in Shockwave, nothing is saved.
 * @range count
 */
export function downloadNetThing(url: string, file: string): number {
  running().warn(`downloadNetThing does not save "${toText(file)}": a movie reaches no disk.`);
  return request(toText(url));
}

/** "text/plain" once a request has brought its text, or else "". */
export function netMIME(request?: number): string {
  return answerTo(request)?.status === 0 ? "text/plain" : "";
}

/** "": a response carries no date. */
export function netLastModDate(_request?: number): string {
  return "";
}

/**
 * The number of the last request.
 * @range count
 */
export function getLatestNetID(): number {
  return requests().length;
}

/**
 * Whether a request, by default the last, has ended, well or not.
 * @polls
 */
export function netDone(request?: number | string): boolean {
  notePoll();
  return requests()[idOf(request) - 1] === undefined || answerTo(request) !== undefined;
}

/**
 * "" while a request is under way, then "OK" or an error's number: 4146 for no connection, 4165 for no such file.
 * @polls
 */
export function netError(request?: number | string): string | number {
  notePoll();
  const answer = answerTo(request);
  return answer ? answer.status || "OK" : "";
}

/**
 * The text that a request fetched, or "".
 * @polls
 */
export function netTextResult(request?: number | string): string {
  notePoll();
  return answerTo(request)?.text ?? "";
}

/** Gives up a request, by its number or address. */
export function netAbort(request: number | string): void {
  const id = idOf(request);
  if (requests()[id - 1] !== undefined) running().respond({ kind: "response", id, status: ABORTED, text: "" });
}

/**
 * The `#URL`, `#state`, `#bytesSoFar`, `#bytesTotal` and `#error` of a request, by its number or address. The movie's own
 * files are "Complete" without any.
 * @polls
 */
export function getStreamStatus(request: number | string): PropList {
  notePoll();
  const url = requests()[idOf(request) - 1];
  const answer = answerTo(request);
  const status = (URL: string, state: string, bytes: number, error: Value): PropList =>
    propList({ URL, state, bytesSoFar: bytes, bytesTotal: bytes, error });
  if (url === undefined) {
    const size = typeof request === "string" ? ownFileSize(request) : undefined;
    return size === undefined ? status("", "NoInformation", 0, "") : status(toText(request), "Complete", size, "OK");
  }
  if (!answer) return status(url, "Connecting", 0, "");
  if (answer.status) return status(url, "Error", 0, answer.status);
  return status(url, "Complete", answer.text.length || (ownFileSize(url) ?? 0), "OK");
}

/**
 * Turns the streamStatus message on or off. It tells movie scripts as each request ends, and once that a movie from a
 * Director file has itself arrived. Returns whether it is on.
 */
export function tellStreamStatus(on?: boolean): boolean {
  const { beforeDraw } = running();
  if (on !== undefined && !toBoolean(on)) beforeDraw.delete("streamStatus");
  else if (on !== undefined && !beforeDraw.has("streamStatus")) {
    const { requests, told } = running().part(Network);
    for (let id = 1; id <= requests.length; id++) if (netDone(id)) told.add(id);
    beforeDraw.set("streamStatus", constant(tellOfEndedStreams));
  }
  return beforeDraw.has("streamStatus");
}

function* tellOfEndedStreams(): Work {
  const player = running();
  const { messages, movie, playhead } = player;
  const { requests, told } = player.part(Network);
  // A movie is still arriving while it starts.
  const ownStream = movie.data.movieName && playhead.hasPlayedFrame ? [moviePath() + movie.data.movieName] : [];
  for (const stream of [...ownStream, ...requests.map((_, index) => index + 1)]) {
    if (told.has(stream) || !tellStreamStatus() || (typeof stream === "number" && !netDone(stream))) continue;
    told.add(stream);
    // The handler is told 0 where getStreamStatus says "OK".
    const status = [...getStreamStatus(stream)];
    yield* messages.toMovie(
      messages.event("streamStatus", undefined, status.at(-1) === "OK" ? status.with(-1, 0) : status),
    );
  }
}

/**
 * The size of the cache in kilobytes, which a number sets. Nothing is cached.
 * @remembered
 * @range any
 */
export function cacheSize(kilobytes?: number): number {
  const network = running().part(Network);
  network.cacheSize = toInteger(kilobytes ?? network.cacheSize);
  return network.cacheSize;
}

/**
 * `#once` or `#always`, which either of them sets. Nothing is cached.
 * @remembered
 */
export function cacheDocVerify(setting?: Value): Value {
  const network = running().part(Network);
  network.cacheDocVerify = setting ?? network.cacheDocVerify;
  return network.cacheDocVerify;
}

/**
 * Goes to a movie of this folder by its address, and to a marker if that ends in `#marker`. As in Shockwave, the
 * handler first runs to its end in this movie, which plays on if there is no such other. Returns the request's number.
 */
export function goToNetMovie(url: string): number {
  const player = running();
  const [address = "", marker] = toText(url).split("#");
  const movie = ownMovie(address);
  const id = numberFor(address);
  player.respond({ kind: "response", id, status: movie ? 0 : NOT_FOUND, text: "" });
  if (movie) player.playhead.goToMovieSoon(movie, marker ?? 1);
  else player.warn(`The movie asked to go to "${address}", which did not come with it.`);
  return id;
}

/** Asks the host to open a page. Unless the host allows the address, it is only a warning. */
export function goToNetPage(url: string, target = "_self"): void {
  const player = running();
  if (player.options.onNavigate?.(toText(url), toText(target))) return;
  player.warn(`The movie asked to open "${toText(url)}", which its host does not allow.`);
}

/** Gives a screen reader the text that a browser's status bar once showed. */
export function netStatus(text: string): void {
  announce(text);
}

/** "": a movie is not told which browser it is in. */
export function browserName(): string {
  return "";
}
