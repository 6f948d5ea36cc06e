/** Plays a recording in a page, a frame at a time and at its own pace, and gives each frame's work as a share of its time. */
import { movies } from "virtual:exitframe/site";
import { loadMovie, mount } from "exitframe/web";

const DISPLAY_RATE = 60;
/** Steps that ended just where frames do would, as their times are rounded, have two frames in some and none in others. */
const LAG_MS = 1.37;

window.frameShares = async (recording, ms) => {
  const movie = await loadMovie(await movies[0].load());
  const holder = document.body.appendChild(document.createElement("div"));
  holder.style.width = `${movie.data.stage.width}px`;
  const waiting = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  const { player } = mount(holder, movie, { prefs: {}, ...recording });
  const surface = document.querySelector("canvas").getContext("2d");
  const shares = [];
  for (let now = 0; player.time < ms && !player.finished; ) {
    const step = 1000 / Math.min(player.playhead.tempo.rate || DISPLAY_RATE, DISPLAY_RATE);
    now += step + (shares.length === 1 ? LAG_MS : 0);
    const start = performance.now();
    for (const callback of waiting.splice(0)) callback(now);
    // Reading a pixel makes the browser do the drawing that it had put off.
    surface.getImageData(0, 0, 1, 1);
    const work = performance.now() - start;
    shares.push(work / step);
    // The rest of the frame is idle, as it is for a player, and the page decodes pictures in it.
    await new Promise((resolve) => setTimeout(resolve, step - work));
  }
  if (player.error) throw player.error;
  return shares;
};
