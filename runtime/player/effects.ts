import type { Transition } from "../movie/data.ts";
import type { Raster } from "../movie/raster.ts";
import type { Player } from "./player.ts";
import { TICK, type Work } from "./scheduler.ts";
import { Channel } from "./sprite/channel.ts";
import { type Bounds, boundsOf } from "./sprite/geometry.ts";

/** The oldest marks that trails have left are dropped beyond this many. */
const MOST_MARKS = 2000;

export interface Changeover extends Transition {
  /** The sprites that the stage showed before. */
  readonly before: Channel[];
  /** How far it has got, from 0 to 1. */
  share: number;
}

/** What the stage shows besides its sprites as they are now: a transition, trails, a script's drawing. */
export class Effects {
  /** Set while one plays. */
  transition: Changeover | undefined;
  /** Copies of sprites with trails, where they have been. */
  marks: Channel[] = [];
  /** What scripts drew on the stage itself. It shows until the player's revision moves on. */
  drawing: { readonly raster: Raster; readonly revision: number } | undefined;
  /** The player's revision, and its count of frames, when the stage's image last matched the stage. */
  paintedAt = 0;
  paintedVisit = 0;
  /** The sprites as they were when a script set `the updateLock`. */
  locked: Channel[] | undefined;
  private coming: Changeover | undefined;
  private drawn = new Map<number, Channel>();

  constructor(private readonly player: Player) {}

  get isExpecting(): boolean {
    return Boolean(this.coming ?? this.player.palettes.coming);
  }

  /** Whether the stage's image still matches the stage, or has a script's drawing on it. */
  get isPainted(): boolean {
    const { player } = this;
    if (this.paintedAt !== player.revision) return false;
    if (this.paintedVisit === player.playhead.visit || this.drawing?.revision === player.revision) return true;
    return !player.displayList().some(({ member }) => member?.kind.isAnimated);
  }

  unlock(): void {
    if (this.locked) this.player.revision++;
    this.locked = undefined;
  }

  /** Plays at the next drawing of the stage, from how it looks now. The first that is asked for wins. */
  expect(transition: Transition | undefined): void {
    if (transition) this.coming ??= { ...transition, before: this.player.displayList().map(copyOf), share: 0 };
  }

  /** Plays any cycle of colours, and then any transition. */
  *playTransition(): Work {
    yield* this.player.palettes.playCycle();
    const { player, coming } = this;
    if (!coming) return;
    [this.transition, this.coming, this.marks] = [coming, undefined, []];
    for (let elapsed = 0; elapsed < coming.duration; elapsed += TICK) {
      coming.share = elapsed / coming.duration;
      player.revision++;
      yield* player.scheduler.sleep(Math.min(TICK, coming.duration - elapsed));
    }
    this.transition = undefined;
    player.revision++;
  }

  /** Where a sprite without trails changes, Director draws the stage afresh, which wipes the marks there. */
  leaveTrails(): void {
    if (!this.player.channels.hasTrails) return;
    const sprites = this.player.channels.displayList();
    const now = new Map(sprites.map((sprite) => [sprite.number, copyOf(sprite)]));
    for (const number of new Set([...this.drawn.keys(), ...now.keys()])) {
      const [before, after] = [this.drawn.get(number), now.get(number)];
      if (before && after && before.member === after.member && `${boundsOf(before)}` === `${boundsOf(after)}`) continue;
      if (before?.trails) this.marks.push(before);
      for (const wiper of [before, after]) {
        if (wiper && !wiper.trails)
          this.marks = this.marks.filter((mark) => !isInside(boundsOf(mark), boundsOf(wiper)));
      }
    }
    this.marks = this.marks.slice(-MOST_MARKS);
    this.drawn = now;
    this.player.revision++;
  }
}

export function copyOf(sprite: Channel): Channel {
  return Object.assign(new Channel(sprite.number), sprite);
}

function isInside(inner: Bounds, outer: Bounds): boolean {
  return inner[0] >= outer[0] && inner[1] >= outer[1] && inner[2] <= outer[2] && inner[3] <= outer[3];
}
