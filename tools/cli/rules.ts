import { z } from "zod";
import { Automaton } from "../../movies/rule-games/engine/automaton.ts";
import { padOf } from "../../movies/rule-games/engine/compile.ts";
import { JsonFile } from "../node/json-file.ts";
import { openGame } from "../node/rule-game.ts";

const stepsSchema = z.array(
  z.object({
    pad: z.string().regex(/^[\^>v<]*$/, "expected some of ^ > v <"),
    roll: z.number().min(0).max(1),
  }),
);

export function rules(linkOrFile: string, options: { readonly steps: string }): void {
  const game = openGame(linkOrFile);
  const automaton = new Automaton(game);
  for (const { pad, roll } of new JsonFile(options.steps, stepsSchema).value) {
    automaton.step(padOf(pad), () => roll);
    const { score, over } = automaton;
    const sounds = game.se === false ? [] : automaton.sounds.map(({ name }) => name).sort();
    console.log(JSON.stringify({ pad, roll, grid: automaton.toString(), score, over, sounds }));
  }
}
