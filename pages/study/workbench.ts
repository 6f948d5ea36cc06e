import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { MovieData, Player } from "exitframe";
import type { Slot } from "../../editing/cast-index.ts";
import type { Operation } from "../../editing/edit.ts";
import { type Move, moveSprites } from "../../editing/operations/sprites.ts";
import { type Cell, type Lane, ScoreIndex } from "../../editing/score-index.ts";
import type { Channel } from "../../runtime/player/sprite/channel.ts";
import type { Editor } from "./session/editor.ts";
import type { Project } from "./session/project.ts";
import type { Session } from "./session/session.ts";
import { showFrame, stillPlayer } from "./session/still.ts";
import type { StudiedMovie } from "./session/studied-movie.ts";

export type Row = "markers" | "tempo" | Lane;

export interface Cursor {
  readonly row: Row;
  readonly frame: number;
}

/** What the stage, the score and the cast share: the frame that is looked at, and what is picked. */
export class Workbench {
  /** A cell of each span that is picked. */
  readonly picked = signal<readonly Cell[]>([]);
  /** The score's own place, for the keyboard and for adding things. */
  readonly cursor = signal<Cursor>({ row: { channel: 1 }, frame: 1 });
  /** Whether a press adds to what is picked, as it does with Shift. A finger has no Shift key. */
  readonly picksSeveral = signal(false);
  readonly member = signal<Slot | undefined>(undefined);
  /** The frame that the stage shows as the score has it, in place of the movie's own moment. */
  readonly lookingAt = signal<number | undefined>(undefined);
  /** Goes up when the sprites that are being dragged have moved. */
  readonly previews = signal(0);
  readonly #studied: ReadonlySignal<StudiedMovie>;
  #still: { readonly of: unknown; readonly player: Player; frame?: number } | undefined;
  #previewed: { readonly moves: readonly Move[]; undo(): void } | undefined;

  constructor(
    private readonly project: Project,
    private readonly session: Session,
    private readonly editor: Editor,
  ) {
    this.#studied = computed(() => {
      session.revision.value;
      return project.studied(session.player.movie);
    });
    let moment = "";
    effect(() => {
      session.revision.value;
      const now = JSON.stringify(session.moment);
      if (session.isPlaying.value || now !== moment) this.lookingAt.value = undefined;
      moment = now;
    });
    // With nothing picked, the cursor goes to where the movie comes to rest, so that the score's controls are for what is in view.
    let restingFrame = 1;
    effect(() => {
      session.revision.value;
      const { frame } = session.player;
      if (session.isPlaying.value || frame === restingFrame) return;
      restingFrame = frame;
      if (this.picked.peek().length === 0 && this.lookingAt.peek() === undefined)
        this.cursor.value = { ...this.cursor.peek(), frame };
    });
  }

  /** The movie that is being edited: the one that is playing. */
  get studied(): StudiedMovie {
    this.project.movie.value;
    return this.#studied.value;
  }

  get data(): MovieData {
    return this.studied.movie.data;
  }

  get index(): ScoreIndex {
    return ScoreIndex.of(this.data);
  }

  /** A player that has the members as the cast has them, before any script has run. */
  get still(): Player {
    const { movie } = this.studied;
    if (this.#still?.of !== movie) this.#still = { of: movie, player: stillPlayer(movie) };
    return this.#still.player;
  }

  /** The one that the stage shows. */
  get player(): Player {
    const frame = this.lookingAt.value;
    this.session.revision.value;
    if (frame === undefined) return this.session.player;
    const { still } = this;
    if (this.#still && this.#still.frame !== frame) {
      this.#still.frame = frame;
      showFrame(still, frame);
    }
    return still;
  }

  get frame(): number {
    return this.player.frame;
  }

  /** The picked spans that are in the frame on the stage, as cells of that frame. A pick follows its channel as a movie plays. */
  get targets(): Cell[] {
    const { frame, index } = this;
    const channels = new Set(this.picked.value.filter(({ isSound }) => !isSound).map(({ channel }) => channel));
    return [...channels].map((channel) => ({ channel, frame })).filter((cell) => index.at(cell));
  }

  /** The picked sprites that are on the stage, whether or not the score put them there. */
  get sprites(): Channel[] {
    const channels = new Set(this.picked.value.filter(({ isSound }) => !isSound).map(({ channel }) => channel));
    return this.player.channels.sprites.filter(({ number, member }) => member && channels.has(number));
  }

  /** Picks sprites of the frame that is on the stage. */
  pickSprites(channels: readonly number[]): void {
    const { frame } = this;
    batch(() => {
      this.picked.value = channels.map((channel) => ({ channel, frame }));
      const channel = channels.at(-1);
      if (channel !== undefined) this.cursor.value = { row: { channel }, frame };
    });
  }

  /** Picks a span, and shows a frame of it unless the stage does already. */
  pickSpan(cell: Cell, adds = false): void {
    const { frame, ...row } = cell;
    const { index } = this;
    const span = index.at(cell);
    const others = adds ? this.picked.value.filter((each) => index.at(each) && index.at(each) !== span) : [];
    const isOnStage = this.lookingAt.value === undefined && index.at({ ...row, frame: this.frame }) === span;
    batch(() => {
      this.picked.value = [...others, cell];
      this.cursor.value = { row, frame };
      if (!(isOnStage && (span || frame === this.frame))) this.lookAt(frame);
    });
  }

  lookAt(frame: number | undefined): void {
    batch(() => {
      if (this.session.isPlaying.value) this.session.pause();
      this.lookingAt.value = frame;
    });
  }

  /** Says whether it could. */
  edit(operation: Operation): boolean {
    this.preview(undefined);
    return untracked(() => this.editor.edit(operation, this.studied));
  }

  /** What the stage shows that is not an edit yet. */
  get previewed(): readonly Move[] | undefined {
    return this.#previewed?.moves;
  }

  /** Shows sprites moved, in place of the last preview. The player is put back as it was before it plays again. */
  preview(moves: readonly Move[] | undefined): void {
    if (!moves && !this.#previewed) return;
    this.#previewed?.undo();
    const { player } = this;
    const undos = (moves ?? []).map(({ channel: number, by: [h, v], size }) => {
      const channel = player.channels.get(number);
      const was = { locH: channel.locH, locV: channel.locV, size: channel.size };
      Object.assign(channel, { locH: was.locH + h, locV: was.locV + v, size: size ?? was.size });
      return () => Object.assign(channel, was);
    });
    const undo = (): void => {
      for (const each of undos) each();
      player.revision++;
    };
    player.revision++;
    this.#previewed = moves && { moves, undo };
    this.previews.value++;
  }

  /** Makes an edit of the preview, if there is one. */
  commitPreview(): void {
    const moves = this.previewed;
    if (moves) this.edit((data) => moveSprites(data, moves));
  }
}
