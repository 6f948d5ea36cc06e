import { playbackOf } from "../../members/flash/playback.ts";
import { readSwf, type Swf } from "../../members/flash/swf.ts";
import type { Follower } from "../../movie/movie.ts";
import { spriteFollower } from "../followers.ts";
import { bridgeFor } from "./bridge.ts";
import { RuffleMovie } from "./ruffle-movie.ts";
import { type RuffleFiles, Sandbox } from "./sandbox.ts";

import { FlashSpriteMedia } from "./sprite-media.ts";

let sandbox: Promise<Sandbox> | undefined;

/** `files` is empty where Ruffle was not installed when the movie was built. */
export function flashFollower(files: RuffleFiles): Follower {
  const opened = (): Promise<Sandbox> => {
    sandbox ??= openSandbox(files);
    return sandbox;
  };
  const follow = spriteFollower(
    "flash",
    playbackOf,
    (playback, sprite, player) => new FlashSpriteMedia(playback, sprite, player, opened()),
  );
  return (viewing, signal) => {
    // Ruffle takes a while to load, so it begins with the movie. Each sprite reports a failure for itself.
    if (!sandbox) opened().catch(() => {});
    follow(viewing, signal);
  };
}

async function openSandbox(files: RuffleFiles): Promise<Sandbox> {
  if (!files["ruffle.js"]) {
    throw new Error("it was built without a Flash player. Install @ruffle-rs/ruffle, and build again");
  }
  const opened = await Sandbox.open(files);
  // Ruffle fetches and compiles its code when its first movie starts.
  const blank = new RuffleMovie(opened, readSwf(bridgeFor({ version: 8 })) as Swf, 1);
  await blank.start(1, 1);
  blank.destroy();
  return opened;
}
