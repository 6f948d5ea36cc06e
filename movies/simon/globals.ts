import { globals, list } from "exitframe";

export const game = globals(() => ({
  /** The lights so far, each as the number of its sprite. */
  pattern: list<number>(),
}));
