import { playbackOf } from "../../members/flash/playback.ts";
import { readSwf, type Swf } from "../../members/flash/swf.ts";
import type { Engine, Follower } from "../../movie/movie.ts";
import { spriteFollower } from "../followers.ts";
import { bridgeFor } from "./bridge.ts";
import { RuffleMovie } from "./ruffle-movie.ts";
import { type RuffleFiles, Sandbox } from "./sandbox.ts";

import { FlashSpriteMedia } from "./sprite-media.ts";

/** There are no `files` where Ruffle was not installed when the movie was built. */
export function flashFollower(files?: RuffleFiles): Follower {
  const byStage = new WeakMap<object, { readonly follow: Follower; readonly sandbox: Promise<Sandbox> }>();
  const follower: Follower = (viewing, signal) => {
    if (!byStage.has(viewing)) {
      // Ruffle takes a while to load, so it begins with the movie. Each sprite reports a failure for itself.
      const sandbox = openSandbox(files, signal);
      sandbox.catch(() => {});
      const follow = spriteFollower("flash", playbackOf, (...showing) => new FlashSpriteMedia(...showing, sandbox));
      byStage.set(viewing, { follow, sandbox });
    }
    byStage.get(viewing)?.follow(viewing, signal);
  };
  const readiness: Engine["readiness"] = (viewing) => byStage.get(viewing)?.sandbox;
  return files
    ? Object.assign(follower, { engine: { type: "flash", download: files.code, readiness } as const })
    : follower;
}

async function openSandbox(files: RuffleFiles | undefined, signal: AbortSignal): Promise<Sandbox> {
  if (!files) throw new Error("it was built without a Flash player. Install @ruffle-rs/ruffle, and build again");
  const opened = await Sandbox.open(files, signal);
  // Ruffle fetches and compiles its code when its first movie starts.
  const blank = new RuffleMovie(opened, readSwf(bridgeFor({ version: 8 })) as Swf, 1);
  await blank.start(1, 1);
  blank.destroy();
  return opened;
}
