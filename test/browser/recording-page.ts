/** A movie on a page that keeps its recording and its trace. */
import { movies } from "virtual:exitframe/site";
import { lingoHooks } from "exitframe/compiler/hooks";
import { loadMovie, mount } from "exitframe/web";
import { formatRecording } from "../../runtime/player/input/recording.ts";

document.body.style.margin = "0";
const movie = await loadMovie({ ...(await movies[0].load()), lingo: lingoHooks });
const holder = document.body.appendChild(document.createElement("div"));
holder.style.width = `${movie.data.stage.width}px`;
const [trace, warnings] = [[], []];
const stage = mount(holder, movie, { record: true, seed: 1, onWarning: (text) => warnings.push(text) });
stage.player.observe((event) => event.kind !== "message" && trace.push(event));
Object.assign(window, { stage, trace, warnings, recording: () => formatRecording(stage.player.recording) });
