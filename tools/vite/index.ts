/** Lets a Vite project import movies. */
export { exitframe, exitframe as default } from "./plugin.ts";
