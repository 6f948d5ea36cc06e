/** Ten times the work should take about ten times as long. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Player } from "exitframe";
import { loadMovie } from "exitframe/node";
import { race } from "./measure.ts";

const jobs = {
  "Making 4,000 members and finding each by name, to 400": [
    4000,
    (count) => `repeat with i = 1 to ${count}
      new(#field).name = "note" && i
      if member("note" && i).memberNum <> the number of members of castLib 1 then put "lost"
    end repeat`,
  ],
  "Appending 3,000 lines to a field and reading its height, to 300": [
    3000,
    (count) => `new(#field).name = "log"
    repeat with i = 1 to ${count}
      was = member("log").height
      put "This is line" && i & RETURN after member "log"
      if member("log").height <= was then put "no taller"
    end repeat`,
  ],
  "Writing a file in 100,000 pieces, to 10,000": [
    100_000,
    (count) => `file = new(xtra("FileIO"))
    file.createFile("save.txt")
    file.openFile("save.txt", 0)
    repeat with i = 1 to ${count}
      file.writeString("piece")
    end repeat
    file.closeFile()
    if file.status() <> 0 then put "not saved"`,
  ],
};

async function movieOf(folder, lingo) {
  const file = join(folder, "job.ls");
  writeFileSync(file, `on startMovie\n${lingo}\nend`);
  return loadMovie(file);
}

function play(movie) {
  const onPut = (fault) => {
    throw new Error(fault);
  };
  new Player(movie, { onPut }).advance(0);
}

export default async function* () {
  const scratch = mkdtempSync(join(tmpdir(), "exitframe-bench-"));
  try {
    for (const [name, [count, lingo]] of Object.entries(jobs)) {
      const [larger, smaller] = [await movieOf(scratch, lingo(count)), await movieOf(scratch, lingo(count / 10))];
      // Alone, the smaller is over so soon that its median has no garbage collection in it.
      const [large, tenSmall] = race([() => play(larger), () => Array.from({ length: 10 }, () => play(smaller))]);
      yield { name, value: large / (tenSmall / 10), unit: "times", atMost: 12 };
      yield { name: "  The larger", value: large, unit: "ms" };
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
