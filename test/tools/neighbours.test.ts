import { expect, it } from "vitest";
import { portMovie } from "../../tools/lingo/port-movie.ts";
import { scratchFolder } from "../support/files.ts";

const data = {
  format: 1,
  stage: { width: 10, height: 10 },
  cast: [{ name: "Main", type: "movieScript", file: "main.ls" }],
  score: [],
};

const handlers = "on half n\n  put n / 2\nend\non third n\n  put n / 3\nend\n";

it("a handler keeps its types unless another movie may call it, and not only its own copy", async () => {
  const { files } = await portMovie(
    scratchFolder({
      "movie.json": { ...data, movies: { game: "game" } },
      "main.ls": `${handlers}on startMovie\n  half 1.5\nend\non exitFrame\n  go 1, "game"\n  third 1.5\nend`,
      "game/movie.json": data,
      "game/main.ls": `${handlers}on startMovie\n  half 7\n  third 7\nend`,
    }),
  );
  expect(files.get("game/main.ts")).toContain("half(n: number)");
  expect(files.get("game/main.ts")).toContain("third(n: Value)");
});
