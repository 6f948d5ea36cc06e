import type { AttachedBehavior, Span } from "../../movie/data.ts";
import { limits } from "../../movie/limits.ts";
import { List } from "../../values/index.ts";
import type { CastMember } from "../member/cast.ts";
import type { Player } from "../player.ts";
import { Channel, held } from "./channel.ts";
import { boundsOf } from "./geometry.ts";
import { appearanceAt } from "./tween.ts";

/** The channels that the score or a script has used, and how they follow the score. */
export class Channels {
  readonly frame = new Channel(0);
  /** In channel order, without the frame script. Replaced when it grows, so a loop over it is safe. */
  sprites: readonly Channel[] = [];
  /** Whether any sprite has ever had trails. */
  hasTrails: boolean;
  private readonly previewed = new Map<Channel, Span>();
  private readonly byNumber: (Channel | undefined)[] = [this.frame];

  constructor(private readonly player: Player) {
    this.hasTrails = player.movie.data.score.some(({ trails }) => trails);
    for (const number of player.score.sprites.channels) this.get(number);
  }

  get(number: number): Channel {
    return this.byNumber[number] ?? this.open(number);
  }

  /** The channels whose span differs in that frame, the frame script's first. */
  changingAt(frame: number): Channel[] {
    const lanes = this.player.score.sprites;
    return [this.frame, ...this.sprites].filter((channel) => channel.span !== lanes.at(channel.number, frame));
  }

  /** Shows a frame's sprites to prepareMovie, which comes before their spans begin. What it changes is kept. */
  preview(frame: number): void {
    const { score, cast } = this.player;
    for (const channel of this.sprites) {
      const span = score.sprites.at(channel.number, frame);
      if (!span) continue;
      this.previewed.set(channel, span);
      channel.reset(span);
      channel.show(appearanceAt(span, frame), cast);
    }
  }

  /** Starts the spans of the playhead's frame in these channels, and moves the tweens of the others on. */
  follow(changing: readonly Channel[]): void {
    const { score, frame } = this.player;
    for (const channel of changing) {
      channel.span = score.sprites.at(channel.number, frame);
      if (channel.span && channel.span === this.previewed.get(channel)) this.memberChanged(channel, undefined);
      else this.restore(channel);
    }
    for (const channel of this.previewed.keys()) if (!channel.span) this.restore(channel);
    this.previewed.clear();
    for (const channel of this.sprites) if (channel.span?.keyFrames) this.showScore(channel);
    for (const channel of changing) this.attach(channel, channel.span?.behaviors);
  }

  attach(channel: Channel, behaviors: readonly AttachedBehavior[] = []): void {
    channel.behaviors = new List(behaviors.flatMap((each) => this.player.scripts.attach(each, channel.number) ?? []));
  }

  /** Hands a channel back to the score, unless it is a puppet. */
  restore(channel: Channel): void {
    if (channel.puppet) return;
    channel.reset();
    this.showScore(channel);
    this.restartMember(channel);
  }

  /** Forgets what scripts did to the sprites that are not puppets. */
  dropChanges(): void {
    for (const channel of this.sprites) {
      const kept = channel.heldByScript & (channel.moveable ? held.locH | held.locV : 0);
      if (channel.puppet || channel.heldByScript === kept) continue;
      channel.heldByScript = kept;
      this.showScore(channel);
    }
  }

  /** Moves a sprite, keeping its registration point inside the sprite that constrains it. */
  place(channel: Channel, locH: number, locV: number): void {
    const h = channel.constraint === 0 ? locH : this.constrained(channel, locH, 0);
    const v = channel.constraint === 0 ? locV : this.constrained(channel, locV, 1);
    if (h === channel.locH && v === channel.locV) return;
    channel.locH = h;
    channel.locV = v;
    this.player.revision++;
  }

  private constrained({ constraint }: Channel, coordinate: number, axis: 0 | 1): number {
    const bounds = boundsOf(this.get(constraint));
    return Math.max(bounds[axis], Math.min(coordinate, bounds[axis + 2] as number));
  }

  memberChanged(channel: Channel, before: CastMember | undefined): void {
    const { player } = this;
    if (channel.member === before) return;
    this.restartMember(channel);
    player.revision++;
    channel.member?.kind.onShow?.(channel.member, player);
    if (player.observed && channel.member) {
      player.report({ kind: "member", channel: channel.number, member: channel.member.title });
    }
  }

  /** The sprites that can be seen, back to front. */
  displayList(): Channel[] {
    const shown = this.sprites.filter((channel) => channel.visible && channel.member);
    return shown.some(({ locZ, number }) => locZ !== number) ? shown.sort((a, b) => a.locZ - b.locZ) : shown;
  }

  restartMember(channel: Channel): void {
    channel.memberSince = this.player.playhead.visit;
    channel.shownAt = this.player.scheduler.now;
    channel.kindState = undefined;
    channel.member?.kind.start?.(channel, this.player);
  }

  private showScore(channel: Channel): void {
    if (channel.puppet) return;
    const { player } = this;
    const before = channel.member;
    channel.show(channel.span ? appearanceAt(channel.span, player.frame) : {}, player.cast);
    if (channel.member || before) player.revision++;
    this.memberChanged(channel, before);
  }

  private open(number: number): Channel {
    const channel = new Channel(number);
    if (!(number >= 1 && number <= limits.channels)) {
      this.player.tolerate(`There is no sprite ${number}: channels run from 1 to ${limits.channels}.`);
      return channel;
    }
    const after = this.sprites.findLastIndex((other) => other.number < number);
    this.byNumber[number] = channel;
    this.sprites = this.sprites.toSpliced(after + 1, 0, channel);
    return channel;
  }
}
