/** What a movie has that exploring never came to. */
import type { MemberData } from "../../runtime/movie/data.ts";
import { Cast } from "../../runtime/player/member/cast.ts";
import { Score } from "../../runtime/player/score.ts";
import { everyMovie } from "../node/every-movie.ts";
import type { Search } from "./search.ts";
import { partsOfSight, sight } from "./sights.ts";

export interface MovieGaps {
  /** Its file's name, or else its title. */
  readonly movie: string;
  readonly isReached: boolean;
  readonly markers: number;
  /** The playhead never came to them, nor to a frame between them and the next. */
  readonly markersNotReached: readonly string[];
  readonly membersNotShown: readonly string[];
  readonly soundsNotPlayed: readonly string[];
  readonly deadControls: readonly DeadControl[];
}

/** One that was clicked, and changed nothing on the stage or in the globals. */
export interface DeadControl {
  readonly control: string;
  readonly frame: number;
  readonly tries: number;
  readonly makesSound: boolean;
}

const UNSEEN_TYPES: readonly MemberData["type"][] = [
  "behavior",
  "movieScript",
  "parentScript",
  "palette",
  "font",
  "transition",
  "cursor",
  "placeholder",
  "sound",
  "swa",
];

export function gapsOf({ subject, archive, trials }: Search): MovieGaps[] {
  const frames = [...archive.sights.keys()].map(partsOfSight).filter(([kind]) => kind === "frame");
  return everyMovie(subject.folder).map(({ data }) => {
    const movie = data.movieName ?? data.title ?? "";
    const [score, members] = [new Score(data), new Cast({ data, pictures: new Map() }).all()];
    const reached = frames.flatMap(([, name, frame]) => (name === movie ? Number(frame) : []));
    const sections = new Set(reached.map((frame) => score.markers.findLast((marker) => marker.frame <= frame)?.frame));
    const missed = (kind: "member" | "sound", isOfKind: (type: string) => boolean): string[] => {
      const titles = members.flatMap(({ title, data: { type } }) => (isOfKind(type) ? title : []));
      return [...new Set(titles)].filter((title) => !archive.sights.has(sight(kind, movie, title)));
    };
    const deadControls = [...trials.values()].flatMap((all) => {
      const [first] = all;
      if (first?.movie !== movie || all.some(({ effect }) => effect === "change")) return [];
      return {
        control: first.control,
        frame: first.frame,
        tries: all.length,
        makesSound: all.some(({ effect }) => effect === "sound"),
      };
    });
    return {
      movie,
      isReached: reached.length > 0,
      markers: score.markers.length,
      markersNotReached: score.markers.flatMap(({ name, frame }) => (sections.has(frame) ? [] : name)),
      membersNotShown: missed("member", (type) => !UNSEEN_TYPES.some((each) => each === type)),
      soundsNotPlayed: missed("sound", (type) => type === "sound"),
      deadControls: deadControls.sort((a, b) => a.frame - b.frame),
    };
  });
}
