/** Requests are answered by the movie's own folder or by the host, and each answer is part of the recording. */
import type { Response } from "../../player/input/input.ts";
import type { Player } from "../../player/player.ts";
import { running } from "../../player/running.ts";
import type { Work } from "../../player/scheduler.ts";
import { LingoError, PropList, propList, toBoolean, toInteger, toText, type Value } from "../../values/index.ts";
import { announce } from "./host.ts";
import { ownFile } from "./own-folder.ts";

const NO_CONNECTION = 4146;
const NOT_FOUND = 4165;
const ABORTED = 4242;
/** Each request stays in the recording, so a movie cannot make them for ever. */
const MOST_REQUESTS = 100_000;

/** The address of each request that a player has made. Its number is its position. */
const requestsOfPlayers = new WeakMap<Player, string[]>();

function requests(): string[] {
  const known = requestsOfPlayers.get(running()) ?? [];
  requestsOfPlayers.set(running(), known);
  return known;
}

function request(url: string, body?: string, contentType?: string): number {
  const player = running();
  const id = requests().push(url);
  if (id > MOST_REQUESTS) throw new LingoError(`A movie may make ${MOST_REQUESTS} network requests.`);
  const { inputs, onRequest } = player.options;
  if (inputs?.some((input) => input.kind === "response" && input.id === id)) return id;
  const own = ownFile(url.replace(/[?#].*/s, ""));
  if (own && body === undefined) {
    player.respond({ kind: "response", id, status: own.text === undefined ? NOT_FOUND : 0, text: own.text ?? "" });
  } else if (!onRequest?.({ id, url, body, contentType })) {
    player.warn(`The request for "${url}" fails: a movie can read only its own folder, unless its host allows more.`);
    player.respond({ kind: "response", id, status: NO_CONNECTION, text: "" });
  }
  return id;
}

function idOf(which: Value): number {
  if (which === undefined) return requests().length;
  return typeof which === "string" && requests().includes(which)
    ? requests().lastIndexOf(which) + 1
    : toInteger(which) || 0;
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

/** Starts to fetch a text, and returns the request's number. A property list is added to the address as a query. */
export function getNetText(url: string, query?: Value, ..._characterSets: Value[]): number {
  return request(query instanceof PropList ? `${toText(url)}?${urlEncode(query)}` : toText(url));
}

/** Starts to post a text, or a property list as a form, and returns the request's number. */
export function postNetText(url: string, data: Value, ..._characterSets: Value[]): number {
  if (data instanceof PropList) return request(toText(url), urlEncode(data), "application/x-www-form-urlencoded");
  return request(toText(url), toText(data), "text/plain");
}

/** Starts to fetch a file, and returns the request's number. */
export function preloadNetThing(url: string): number {
  return request(toText(url));
}

/** Starts to fetch a file, as `preloadNetThing` does. As in Shockwave, nothing is saved. */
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

/** The number of the last request. */
export function getLatestNetID(): number {
  return requests().length;
}

/**
 * Whether a request, by default the last, has ended, well or not.
 * @polls
 */
export function netDone(request?: number): boolean {
  return requests()[idOf(request) - 1] === undefined || answerTo(request) !== undefined;
}

/**
 * "" while a request is under way, then "OK" or an error's number: 4146 for no connection, 4165 for no such file.
 * @polls
 */
export function netError(request?: number | string): string | number {
  const answer = answerTo(request);
  return answer ? answer.status || "OK" : "";
}

/**
 * The text that a request fetched, or "".
 * @polls
 */
export function netTextResult(request?: number): string {
  return answerTo(request)?.text ?? "";
}

/** Gives up a request, by its number or address. */
export function netAbort(request: number | string): void {
  const id = idOf(request);
  if (requests()[id - 1] !== undefined) running().respond({ kind: "response", id, status: ABORTED, text: "" });
}

/**
 * A request's `#URL`, `#state`, `#bytesSoFar`, `#bytesTotal` and `#error`.
 * @polls
 */
export function getStreamStatus(request: number | string): PropList {
  const url = requests()[idOf(request) - 1];
  const answer = answerTo(request);
  const ending = answer?.status ? "Error" : "Complete";
  const size = answer?.text.length ?? 0;
  const state = url === undefined ? "NoInformation" : answer ? ending : "Connecting";
  return propList({ URL: url ?? "", state, bytesSoFar: size, bytesTotal: size, error: netError(request) });
}

/** Turns the streamStatus message on or off: it tells movie scripts as each request ends. Returns whether it is on. */
export function tellStreamStatus(on?: boolean): boolean {
  const { beforeDraw, messages } = running();
  const told = new Set(requests().flatMap((_, index) => (netDone(index + 1) ? [index + 1] : [])));
  function* tellOfEnded(): Work {
    for (let id = 1; id <= requests().length; id++) {
      if (told.has(id) || !netDone(id)) continue;
      told.add(id);
      yield* messages.toMovie(messages.event("streamStatus", undefined, [...getStreamStatus(id)]));
    }
  }
  if (on !== undefined && toBoolean(on)) beforeDraw.set("streamStatus", tellOfEnded);
  else if (on !== undefined) beforeDraw.delete("streamStatus");
  return beforeDraw.has("streamStatus");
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
