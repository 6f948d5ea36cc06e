import type { MovieData } from "../runtime/movie/data.ts";
import { hex } from "./bytes.ts";
import type { Casts } from "./casts.ts";
import { type Container, movieOwner } from "./container/container.ts";
import { stemOf } from "./file-names.ts";
import { checkedSize } from "./members/context.ts";
import { decodeTiles } from "./members/shape.ts";
import { decodeMarkers } from "./score/markers.ts";
import { decodeLastChannel, decodeScore } from "./score/score.ts";

/** All of a movie but its casts, in two parts: what goes before them in movie.json, and what goes after. */
export interface Timeline {
  header: Omit<MovieData, "cast" | "score">;
  channels: Pick<MovieData, "score" | "tempos" | "sounds" | "transitions" | "paletteChanges" | "tiles">;
}

export function decodeTimeline(file: Container, name: string, casts: Casts, note: (message: string) => void): Timeline {
  const { config } = file;
  const context = casts.scoreContext(config, undefined, note);
  const scoreChunk = file.owned("VWSC", movieOwner, "score");
  const { frames, score = [], ...effects } = scoreChunk ? decodeScore(scoreChunk, context) : {};
  const markerChunk = file.owned("VWLB", movieOwner, "list of markers");
  const tiles = decodeTiles(file.owned("VWTL", movieOwner, "list of tiles"), context);
  // A cast file has no stage.
  const { width, height } = checkedSize({ width: config.width || 640, height: config.height || 480 });
  const colors = casts.palette(config.palette, undefined, 8);
  const color = "rgb" in config.stageColor ? config.stageColor.rgb : colors[config.stageColor.index];
  return {
    header: {
      format: 1,
      title: stemOf(name),
      movieName: name,
      directorVersion: config.version,
      stage: { width, height, color: hex(color ?? 0xffffff) },
      tempo: Math.min(config.tempo, 999) || undefined,
      palette: context.paletteReference(config.palette),
      frames,
      lastChannel: scoreChunk && decodeLastChannel(scoreChunk, config),
      markers: markerChunk && decodeMarkers(markerChunk, config),
    },
    channels: {
      score,
      ...Object.fromEntries(Object.entries({ ...effects, tiles }).filter(([, cells]) => cells.length > 0)),
    },
  };
}
