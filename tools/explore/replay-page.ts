/** A page that plays a recording to its end at once, and holds the stage there. */
import { movies } from "virtual:exitframe/site";
import type { Timeline } from "../../runtime/members/placeholder/timeline.ts";
import type { Recording } from "../../runtime/player/input/recording.ts";
import { loadMovie, mount } from "../../runtime/web/index.ts";

/** Gives the stage as the address of a PNG. */
export type PageReplay = (recording: Recording, ms: number) => Promise<string>;

const [LOOK_MS, MOST_LOOKS] = [100, 150];

const replay: PageReplay = async (recording, ms) => {
  const movie = await loadMovie(await (movies[0] as (typeof movies)[number]).load());
  const holder = document.body.appendChild(document.createElement("div"));
  holder.style.width = `${movie.data.stage.width}px`;
  const stage = mount(holder, movie, { prefs: {}, ...recording });
  stage.paused = true;
  stage.player.advance(ms);
  const isLoading = (): boolean =>
    stage.player.displayList().some(({ kindState }) => {
      const { isFollowed, picture } = (kindState ?? {}) as Partial<Timeline>;
      return isFollowed && !picture;
    });
  // The stage starts its sprites' media, and draws them, only on a display frame.
  const pause = async (): Promise<void> => {
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
    await new Promise(requestAnimationFrame);
  };
  await pause();
  // One that is out of sight never has a picture.
  for (let looks = 0; looks < MOST_LOOKS && isLoading(); looks++) await pause();
  await pause();
  return (document.querySelector("canvas") as HTMLCanvasElement).toDataURL();
};

Object.assign(globalThis, { replay });
