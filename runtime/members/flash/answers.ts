import type { Tape } from "../../player/input/input.ts";
import type { Player } from "../../player/player.ts";
import { constant } from "../../values/index.ts";

/** Scripts' questions to Flash are numbered through a run. Only an answer that could not be guessed is recorded. */
export class Answers {
  private readonly tape: Tape;
  private asked = 0;
  /** No input before this one answers a question that is still to come. */
  next = 0;

  constructor(private readonly player: Player) {
    const { inputs = [], tape } = player.options;
    this.tape = constant(
      tape ?? {
        inputs,
        hasFuture: () => player.time <= (inputs.at(-1)?.t ?? -1),
        add: (input) => player.record(input, input.t),
      },
    );
  }

  /** Whether the run is still following a recording, which a Flash player must not add to. */
  get isReplaying(): boolean {
    return this.tape.hasFuture();
  }

  /** `live` is what the Flash player says, if there is one. */
  ask(sprite: number, guess: string, live: string | undefined): string {
    const answer = ++this.asked;
    const recorded = this.recorded(answer);
    if (recorded !== undefined || live === undefined || this.isReplaying) return recorded ?? guess;
    if (live !== guess) this.tape.add({ kind: "flash", sprite, answer, text: live, t: this.player.time });
    return live;
  }

  private recorded(answer: number): string | undefined {
    const { inputs } = this.tape;
    for (this.next = Math.min(this.next, inputs.length); this.next < inputs.length; this.next++) {
      const input = inputs[this.next];
      if (input?.kind !== "flash" || (input.answer ?? 0) < answer) continue;
      return input.answer === answer ? input.text : undefined;
    }
    return undefined;
  }
}

export function isReplaying(player: Player): boolean {
  return player.part(Answers).isReplaying;
}
