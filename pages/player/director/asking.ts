/**
 * Gives a movie the files that it asks for as it plays. A script cannot wait for one, so the run is stopped at that very
 * line. Once the file is here, the movie is played again, unseen, from its recording, and goes on as if it had always had it.
 */
import type { MountOptions, Stage } from "exitframe/web";
import { isDirectorFile, movieExtensions } from "../../../importer/file-names.ts";
import { importLimits } from "../../../importer/limits.ts";
import { linkedType } from "../../../importer/linked-types.ts";
import type { Link } from "../../../importer/source.ts";
import { decoderOf, textOfFile } from "../../../importer/text.ts";
import type { Follower, Movie } from "../../../runtime/movie/movie.ts";
import { dataFile } from "../../../runtime/movie/source.ts";
import type { NetRequest } from "../../../runtime/player/host/host.ts";
import type { Recording } from "../../../runtime/player/input/recording.ts";
import type { Player, PlayerOptions } from "../../../runtime/player/player.ts";
import { LimitError } from "../../../runtime/values/index.ts";
import { download } from "../../../runtime/web/download.ts";
import { type Answer, failureOf, send } from "../../../runtime/web/page-host.ts";
import type { Screen } from "../opening.ts";
import type { WebFolder } from "./web-folder.ts";

/** The page gets a moment to draw this often during a replay. */
const BREATH_MS = 30;
const STEP_MS = 100;

/** No script can catch a `LimitError`, or go on after one. */
class FileWanted extends LimitError {
  constructor(readonly link: Link) {
    super(`The movie is waiting for "${link.address}".`);
  }
}

interface Replay {
  readonly recording: Recording;
  readonly until: number;
  /** How many things it did to the page, which must not be done again. */
  readonly effects: number;
}

/** Whether an address is of a movie, a cast, a picture or a sound. */
function needsImporting(address: string): boolean {
  const name = address.trim().replace(/[?#].*/s, "");
  return isDirectorFile(name) || linkedType(name) !== undefined;
}

export class Asking {
  stage!: Stage;
  private effects = 0;
  private replay: Replay | undefined;
  /** The run that is waiting for a file. */
  private stopped: Player | undefined;
  private fetching: Promise<void> = Promise.resolve();
  /** The numbers of this run's requests that are not yet answered. A replay must not post a score twice. */
  private unanswered = new Set<number>();

  /** `fetchFile` gives the movie anew, or nothing if there is no such file. */
  constructor(
    private readonly folder: WebFolder,
    private readonly screen: Screen,
    private readonly fetchFile: (link: Link) => Promise<Movie | undefined>,
  ) {}

  readonly options: MountOptions = {
    adapt: (options) => this.adapted(options),
    takesStop: (error) => this.takes(error),
  };

  /** The movie as the stage should have it. */
  watched(movie: Movie): Movie {
    const readFile = (path: string): string | undefined => {
      const text = movie.readFile?.(path);
      if (text === undefined && dataFile.test(path)) this.want({ address: path, extensions: [] });
      return text;
    };
    // Flash would send again what it has sent already.
    const followers = movie.followers?.map((follow): Follower => {
      const unlessReplaying: Follower = (...viewing) => void (this.replay || follow(...viewing));
      return Object.assign(unlessReplaying, { engine: follow.engine });
    });
    return { ...movie, readFile, followers };
  }

  private adapted(options: PlayerOptions): PlayerOptions {
    const done = this.replay?.effects ?? 0;
    this.effects = 0;
    if (!this.replay) this.unanswered = new Set();
    const once = <A extends unknown[], R>(effect: ((...args: A) => R) | undefined, answer: R): typeof effect =>
      effect && ((...args) => (++this.effects > done ? effect(...args) : answer));
    const { storage } = options;
    return {
      ...options,
      ...this.replay?.recording,
      record: true,
      onPut: once(options.onPut, undefined),
      onAlert: once(options.onAlert, undefined),
      onExternalEvent: once(options.onExternalEvent, undefined),
      onNavigate: once(options.onNavigate, true),
      storage: storage && {
        keep: once((name: string, value: string) => storage.keep(name, value), true) as typeof storage.keep,
        hasRoom: (characters) => storage.hasRoom(characters),
        tell: (text) => storage.tell(text),
      },
      onFileSought: (address, isMovie) => {
        if (isMovie || needsImporting(address))
          this.want({ address, extensions: isMovie ? movieExtensions : [], home: this.home });
      },
      takesOwnRequest: (request) => this.takesRequest(request),
      onRequest: (request) => this.folder.isAllowed(request.url) && this.answer(request, () => send(request)),
    };
  }

  /** The folder of the movie that is playing. */
  private get home(): string {
    const name = this.stage.player.movie.data.movieName;
    const path = [...this.folder.files.keys()].find((each) => each === name || each.endsWith(`/${name}`));
    return path?.replace(/[^/]*$/, "") ?? "";
  }

  private want(link: Link): void {
    // A movie that is stopping has no time to wait.
    if (!this.stage.player.playhead.stopped && this.folder.isUnknown(link)) throw new FileWanted(link);
  }

  /** A script waits for text of its own accord, so that needs no replay. */
  private takesRequest(request: NetRequest): boolean {
    const { url } = request;
    const address = needsImporting(url) ? undefined : this.folder.addressOfText(url);
    if (address === undefined) return false;
    const onProgress = ({ received }: { received: number }): void => {
      if (received > importLimits.textSize) throw new Error("it is too long");
    };
    // The visitor's cookies go only with what is plainly a file.
    const credentials = dataFile.test(address) ? "same-origin" : "omit";
    return this.answer(request, () =>
      download(address, { credentials, redirect: "manual", onProgress }).then(
        (content) => ({ status: 0, text: textOfFile(content) ?? decoderOf("windows-1252")(content) }),
        failureOf,
      ),
    );
  }

  /** The answer goes to whichever player carries this run on. */
  private answer({ id }: NetRequest, ask: () => Promise<Answer>): true {
    const { unanswered } = this;
    if (unanswered.has(id)) return true;
    unanswered.add(id);
    void ask().then(async (answer) => {
      await this.fetching;
      unanswered.delete(id);
      const { player } = this.stage;
      if (unanswered === this.unanswered && !player.finished) player.respond({ kind: "response", id, ...answer });
    });
    return true;
  }

  private takes(error: unknown): boolean {
    const cause = error instanceof FileWanted ? error : (error as Error | undefined)?.cause;
    if (!(cause instanceof FileWanted)) return false;
    const { player } = this.stage;
    if (this.stopped === player) return true;
    this.stopped = player;
    const { recording } = player;
    const until = Math.max(player.time, recording.inputs.at(-1)?.t ?? 0);
    this.resume(cause.link, { recording, until, effects: this.effects });
    return true;
  }

  private resume(link: Link, replay: Replay): void {
    const { screen } = this;
    this.fetching = this.fetchAndReplay(link, replay).catch((error) =>
      screen.fail(error, () => this.resume(link, replay)),
    );
  }

  private async fetchAndReplay(link: Link, first: Replay): Promise<void> {
    const { stage, screen } = this;
    let replay = first;
    for (let wanted: Link | undefined = link; wanted; ) {
      this.folder.progress.length = 0;
      screen.wait({ parts: this.folder.progress });
      const movie = await this.fetchFile(wanted);
      if (screen.signal.aborted) return;
      // Its visitor may have restarted it meanwhile.
      this.replay = stage.player === this.stopped ? replay : undefined;
      try {
        stage.restart(movie && this.watched(movie));
        wanted = this.replay && (await this.playAgain(replay));
        replay = { ...replay, effects: Math.max(replay.effects, this.effects) };
      } finally {
        this.replay = undefined;
      }
    }
    screen.wait(undefined);
    // What was let go meanwhile did not reach it.
    const { mouse, keyboard } = stage.player;
    for (const { name } of [...keyboard.held.values()]) stage.send({ kind: "keyup", key: name });
    if (mouse.buttons.has(0)) stage.send({ kind: "up", x: mouse.x, y: mouse.y });
  }

  /** Gives the next file that it wants, if it does not get to the end. */
  private async playAgain({ until }: Replay): Promise<Link | undefined> {
    const { player } = this.stage;
    const progress = { size: until, received: 0 };
    this.screen.wait({ parts: [progress] });
    try {
      for (let breathed = performance.now(); ; ) {
        const step = Math.min(STEP_MS, until - progress.received);
        progress.received += step;
        player.advance(step);
        if (progress.received >= until || player.finished) return undefined;
        if (performance.now() - breathed < BREATH_MS) continue;
        await new Promise((resolve) => setTimeout(resolve));
        breathed = performance.now();
      }
    } catch (error) {
      // Any other error is the movie's own, and the stage shows it.
      const { cause } = error as Error;
      if (cause instanceof FileWanted) this.stopped = player;
      return cause instanceof FileWanted ? cause.link : undefined;
    }
  }
}
