/** What a player shows and plays, as short texts that can be counted and compared. */
import type { MemberOf } from "../../runtime/movie/data.ts";
import type { CastMember } from "../../runtime/player/member/cast.ts";
import type { Player, PlayerOptions } from "../../runtime/player/player.ts";
import { isOffStage } from "../../runtime/player/sprite/geometry.ts";
import type { TraceEvent } from "../../runtime/player/trace.ts";
import { placeText, runningLine } from "../node/running-line.ts";
import { controlsOn } from "./controls.ts";
import type { Fault } from "./moment.ts";

/** `outside` is something that the movie asked of its host, and `error` one that its `alertHook` took. */
export type SightKind = "frame" | "member" | "sound" | "control" | "handler" | "warning" | "error" | "outside";

export function sight(kind: SightKind, movie: string, name: string | number): string {
  return `${kind}\t${movie}\t${name}`;
}

export function partsOfSight(text: string): [kind: SightKind, movie: string, name: string] {
  const [kind, movie = "", ...name] = text.split("\t");
  return [kind as SightKind, movie, name.join("\t")];
}

export function movieName({ movie: { data } }: Player): string {
  return data.movieName ?? data.title ?? "";
}

export function sceneOf(player: Player): string {
  const { score, frame } = player;
  return `${movieName(player)}\t${score.relativeMarker(frame, 0)}`;
}

export class Sights {
  /** Set as soon as there is one. */
  player!: Player;
  /** The first example of each sight that is a warning or an error. */
  readonly #warnings = new Map<string, Fault>();
  #seen = new Set<string>();
  /** These two spare making the same texts at each drawing. */
  #members = new Set<CastMember>();
  #frame = 0;

  readonly options: PlayerOptions = {
    onDraw: () => this.#look(),
    onRareEvent: (event) => this.#hear(event),
    onPref: (name) => this.#add("outside", `pref ${name}`),
    onExternalEvent: () => this.#add("outside", "externalEvent"),
    onNavigate: (url) => {
      this.#add("outside", `page ${url.replace(/[?#].*/s, "")}`);
      return false;
    },
  };

  /** All since this was last called. */
  take(): ReadonlySet<string> {
    const { player } = this;
    for (const { id } of controlsOn(player)) this.#add("control", id);
    for (const library of player.cast.libraries) {
      // A script that has taken a member's image shows it in its own way.
      for (const member of library.slots.values()) if (member.image) this.#show(member);
    }
    const seen = this.#seen;
    [this.#seen, this.#members, this.#frame] = [new Set(), new Set(), 0];
    return seen;
  }

  warningsAmong(sights: readonly string[]): Map<string, Fault> {
    return new Map(
      sights.flatMap((each) => {
        const example = this.#warnings.get(each);
        return example ? [[each, example] as const] : [];
      }),
    );
  }

  #add(kind: SightKind, name: string | number, player = this.player): void {
    this.#seen.add(sight(kind, movieName(player), name));
  }

  #look(): void {
    if (this.player.frame !== this.#frame) this.#add("frame", this.player.frame);
    this.#frame = this.player.frame;
    for (const player of [this.player, ...this.player.guests]) {
      if (player !== this.player) this.#add("frame", player.frame, player);
      for (const sprite of player.channels.sprites) {
        const { member, visible } = sprite;
        if (member && visible && !this.#members.has(member) && !isOffStage(sprite, player.movie.data.stage))
          this.#show(member, player);
      }
    }
  }

  #show(member: CastMember, player = this.player): void {
    if (this.#members.has(member)) return;
    this.#members.add(member);
    // Members that scripts make have no end of numbers.
    if (member.name || !member.isModified) this.#add("member", member.title, player);
    const spans = member.data.type === "filmLoop" ? (member.data as MemberOf<"filmLoop">).score : [];
    for (const reference of spans.flatMap((span) =>
      [span, ...(span.keyFrames ?? [])].flatMap((each) => (each.member ? [each.member] : [])),
    )) {
      const [which, library] = Array.isArray(reference) ? reference : [reference];
      const inner = player.cast.find(which, library === 0 ? member.library.number : library);
      if (inner) this.#show(inner, player);
    }
  }

  #hear(event: TraceEvent): void {
    if (event.kind === "movie") this.#frame = 0;
    else if (event.kind === "sound") this.#add("sound", event.member);
    else if (event.kind === "event") this.#add("handler", `${event.script} ${event.event}`);
    else if (event.kind === "alert" || event.kind === "stop") this.#add("outside", event.kind);
    else if (event.kind === "warning" || event.kind === "error") this.#warn(event.kind, event.text);
  }

  #warn(kind: "warning" | "error", text: string): void {
    const { messages, movie } = this.player;
    const { script, delivery } = messages.active ?? {};
    const message = script ? `${text} (in ${delivery?.message} of "${script}")` : text;
    // Numbers and queries would make one warning into hundreds.
    const seen = sight(kind, movieName(this.player), message.replace(/\?[^"\s]+"|-?\d+/g, ""));
    this.#seen.add(seen);
    if (this.#warnings.has(seen)) return;
    const line = kind === "warning" && runningLine(movie);
    this.#warnings.set(seen, line ? { place: placeText(line), message } : { message });
  }
}
