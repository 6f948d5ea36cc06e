/** A page that plays a recording to its end at once, and holds the stage there. */
import { movies } from "virtual:exitframe/site";
import type { Recording } from "exitframe";
import { loadMovie, mount } from "exitframe/web";

export type PageReplay = (recording: Recording, ms: number) => Promise<void>;

const replay: PageReplay = async (recording, ms) => {
  for (const { load } of movies) {
    const movie = await loadMovie(await load());
    const holder = document.body.appendChild(document.createElement("div"));
    holder.style.width = `${movie.data.stage.width}px`;
    const stage = mount(holder, movie, { prefs: {}, ...recording });
    stage.paused = true;
    stage.player.advance(ms);
  }
};

Object.assign(globalThis, { replay });
