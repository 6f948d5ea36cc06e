/** A page that hands the library to the tests, as a host page would use it. */
import { movies } from "virtual:exitframe/site";
import * as exitframe from "exitframe";
import { loadMovie, mount } from "exitframe/web";
import { Howler } from "howler";

const movie = await loadMovie(await movies[0].load());
const host = (style = "width:300px") =>
  document.body.appendChild(Object.assign(document.createElement("div"), { style }));
Object.assign(window, { exitframe, mount, movie, host, Howler });
document.body.append(document.createElement("input"));
