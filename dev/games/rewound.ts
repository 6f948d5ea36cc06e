/** Plays a game as the study page does, goes back and forth among its checkpoints, and compares that with a straight run. */
import { createHash } from "node:crypto";
import { Project } from "../../pages/study/session/project.ts";
import { Run } from "../../pages/study/session/run.ts";
import { Session } from "../../pages/study/session/session.ts";
import type { Player } from "../../runtime/player/player.ts";
import { Renderer } from "../../runtime/render/renderer.ts";
import { loadFolder } from "../../tools/node/load-movie.ts";
import { openMovie } from "../../tools/node/open-movie.ts";
import { nodePlatform } from "../../tools/node/screenshot.ts";
import { materialOf } from "../../tools/site/material.ts";
import type { Game } from "./game.ts";

/** The run is cut into as many parts as this has. Long and short jumps, both ways, come between them. */
const ORDER_OF_PARTS = [11, 0, 10, 3, 4, 1, 9, 6, 2, 8, 5, 7, 0, 11];
const PARTS = new Set(ORDER_OF_PARTS).size;

interface Part {
  readonly trace: readonly string[];
  readonly firstPicture: string;
  readonly lastPicture: string;
}

/** How a part that was played from a checkpoint differs from the straight run's, if one does. */
export async function rewoundDifference({ ms, recording }: Game, path: string): Promise<string | undefined> {
  const folder = await openMovie(path);
  const movie = new Project(await loadFolder(folder), materialOf(folder)).movie.value;
  const length = Math.floor(ms / PARTS);
  const run = new Run(movie, recording);
  const watchStraight = watcher();
  run.playTo(0);
  const straight = Array.from({ length: PARTS }, () => watchStraight(run.player, () => run.playTo(run.clock + length)));

  const session = new Session(movie, recording);
  const watch = watcher();
  session.play({ replay: true });
  session.advance(ms);
  for (const index of ORDER_OF_PARTS) {
    session.seek({ clock: index * length });
    const part = watch(session.player, () => session.advance(length));
    const difference = differenceOf(straight[index] as Part, part);
    if (difference) return `after going to ${index * length} ms, ${difference}`;
  }
  if (run.failure) return `as the study page plays it, ${run.failure.message}`;
  const { count, obstacle } = session.checkpoints;
  return count > 1 ? undefined : `it has no checkpoints, because ${obstacle}`;
}

/** It keeps its renderer, as a page does, so that a stale cache shows. */
function watcher(): (player: Player, play: () => void) => Part {
  const [renderer, theme] = [new Renderer(nodePlatform), {}];
  const pictureOf = (player: Player): string => {
    const { width, height } = player.movie.data.stage;
    const surface = nodePlatform.createSurface(width, height);
    renderer.draw(surface, player, theme);
    return createHash("sha1")
      .update(surface.getImageData(0, 0, width, height).data)
      .digest("hex");
  };
  return (player, play) => {
    const [firstPicture, trace]: [string, string[]] = [pictureOf(player), []];
    const stopWatching = player.observe((event) => void trace.push(JSON.stringify(event)));
    play();
    stopWatching();
    return { trace, firstPicture, lastPicture: pictureOf(player) };
  };
}

function differenceOf(straight: Part, rewound: Part): string | undefined {
  if (straight.firstPicture !== rewound.firstPicture) return "the picture differs";
  const longer = straight.trace.length > rewound.trace.length ? straight.trace : rewound.trace;
  const at = longer.findIndex((_, index) => straight.trace[index] !== rewound.trace[index]);
  if (at >= 0) return `the trace has ${rewound.trace[at] ?? "ended"} for ${straight.trace[at] ?? "the end"}`;
  return straight.lastPicture === rewound.lastPicture ? undefined : "it comes to another picture";
}
