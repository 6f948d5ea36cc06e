/** Markers, tempos, and whole frames. */
import type { MovieData, Span, TempoCell } from "../../runtime/movie/data.ts";
import { limits } from "../../runtime/movie/limits.ts";
import { type Change, type Edit, EditError, eachChanged, insertions } from "../edit.ts";
import { ScoreIndex } from "../score-index.ts";
import { withKeyFrames } from "./spans.ts";

/** Gives each marker's new frame, or none to remove it. `added` goes with any that have its name. */
function markerChanges(
  { markers }: MovieData,
  move: (frame: number) => number | undefined,
  added?: readonly [name: string, frame: number],
): Change[] {
  const all = new Map(
    Object.entries(markers ?? {}).map(([name, at]) => [name, [at].flat().flatMap((n) => move(n) ?? [])]),
  );
  if (added) all.set(added[0], [...(all.get(added[0]) ?? []), added[1]]);
  const entries = [...all].flatMap(([name, frames]) => {
    const wasList = Array.isArray(markers?.[name]);
    return frames.length > 0 ? [[name, frames.length > 1 || wasList ? frames : frames[0]]] : [];
  });
  return markers || added ? [{ path: ["markers"], value: Object.fromEntries(entries) }] : [];
}

/** Adds, renames or, with no name, deletes the marker of a frame. */
export function setMarker(data: MovieData, frame: number, typed: string): Edit {
  const [{ score }, name] = [ScoreIndex.of(data), typed.trim()];
  const other = score.findMarker(name);
  if (name && other && other.frame !== frame)
    throw new EditError(`Frame ${other.frame} has the marker "${other.name}".`);
  if (name === "__proto__") throw new EditError("A marker cannot have that name.");
  const old = score.markerAt(frame);
  return {
    label: name ? `${old === undefined ? "add" : "rename"} the marker "${old ?? name}"` : `delete the marker "${old}"`,
    changes: markerChanges(data, (at) => (at === frame ? undefined : at), name ? [name, frame] : undefined),
  };
}

export function moveMarker(data: MovieData, from: number, to: number): Edit {
  const { score } = ScoreIndex.of(data);
  if (from !== to && score.markerAt(to) !== undefined) throw new EditError(`Frame ${to} has a marker already.`);
  return {
    label: `move the marker "${score.markerAt(from)}"`,
    changes: markerChanges(data, (at) => (at === from ? to : at)),
  };
}

/** Changes some of a frame's tempo settings. A cell that is left with none is deleted. */
export function setTempo(data: MovieData, frame: number, settings: Omit<TempoCell, "frame">): Edit {
  const { tempos } = data;
  const old = ScoreIndex.of(data).score.tempoCell(frame);
  const cell = { frame, ...old, ...settings };
  const value = Object.values(cell).filter((each) => each !== undefined).length > 1 ? cell : undefined;
  const place = (tempos ?? []).findLastIndex((each) => each.frame < frame) + 1;
  return {
    label: `change the tempo of frame ${frame}`,
    changes:
      old || !value
        ? eachChanged(["tempos"], tempos, (each) => (each === old ? value : each))
        : insertions(["tempos"], tempos, [value], place),
  };
}

export function deleteTempo({ tempos }: MovieData, frame: number): Edit {
  const changes = eachChanged(["tempos"], tempos, (cell) => (cell.frame === frame ? undefined : cell));
  return { label: `delete the tempo of frame ${frame}`, changes };
}

export function moveTempo(data: MovieData, from: number, to: number): Edit {
  if (from !== to && ScoreIndex.of(data).score.tempoCell(to)) throw new EditError(`Frame ${to} has a tempo already.`);
  const changes = eachChanged(["tempos"], data.tempos, (cell) => (cell.frame === from ? { ...cell, frame: to } : cell));
  return { label: `move the tempo of frame ${from}`, changes };
}

/** Where things go when a frame comes or goes: one that is in a single frame, and each end of one that lasts. */
interface Renumbering {
  single(frame: number): number | undefined;
  first(frame: number): number;
  last(frame: number): number;
}

function renumbered(data: MovieData, { single, first, last }: Renumbering): Change[] {
  const cell = <T extends { frame: number }>(each: T): T | undefined => {
    const frame = single(each.frame);
    return frame === each.frame ? each : frame === undefined ? undefined : { ...each, frame };
  };
  const span = (each: Span): Span | undefined => {
    const frames: Span["frames"] = [first(each.frames[0]), last(each.frames[1])];
    if (frames[0] > frames[1]) return undefined;
    if (frames.join() === each.frames.join()) return each;
    // What a deleted key frame had set holds from the frame that takes its place.
    const keys = each.keyFrames?.map((key) => ({ ...key, frame: first(key.frame) }));
    return withKeyFrames(
      { ...each, frames },
      keys?.filter(({ frame }) => frame <= frames[1]),
    );
  };
  return [
    ...eachChanged(["score"], data.score, span),
    ...eachChanged<Span>(["sounds"], data.sounds, span),
    ...eachChanged(["tempos"], data.tempos, cell),
    ...eachChanged(["transitions"], data.transitions, cell),
    ...eachChanged(["paletteChanges"], data.paletteChanges, (each) => {
      const moved = cell(each);
      const { cycle } = each;
      return moved && cycle?.lastFrame ? { ...moved, cycle: { ...cycle, lastFrame: last(cycle.lastFrame) } } : moved;
    }),
    ...markerChanges(data, single),
  ];
}

/** As in Director, the new frame is a copy of the one before it, so the spans of that one grow. */
export function insertFrame(data: MovieData, after: number): Edit {
  const { lastFrame } = ScoreIndex.of(data).score;
  if (Math.max(lastFrame, after) >= limits.frames) throw new EditError(`A movie has at most ${limits.frames} frames.`);
  const first = (frame: number): number => (frame > after ? frame + 1 : frame);
  const changes = renumbered(data, { single: first, first, last: (frame) => (frame >= after ? frame + 1 : frame) });
  const spanGrows = [...data.score, ...(data.sounds ?? [])].some(({ frames }) => frames[1] === lastFrame);
  const endsItself = data.frames === undefined && (after < lastFrame || (after === lastFrame && spanGrows));
  const ending = endsItself ? [] : [{ path: ["frames"], value: Math.max(lastFrame, after) + 1 }];
  return { label: `insert a frame after frame ${after}`, changes: [...changes, ...ending] };
}

/** Its marker, its tempo and the spans that have no other frame go with it. */
export function deleteFrame(data: MovieData, deleted: number): Edit {
  const first = (frame: number): number => (frame > deleted ? frame - 1 : frame);
  const last = (frame: number): number => (frame >= deleted ? frame - 1 : frame);
  const changes = renumbered(data, { single: (frame) => (frame === deleted ? undefined : first(frame)), first, last });
  const ending = data.frames === undefined ? [] : [{ path: ["frames"], value: Math.max(1, last(data.frames)) }];
  return { label: `delete frame ${deleted}`, changes: [...changes, ...ending] };
}
