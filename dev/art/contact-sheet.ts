import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { type Finish, finishes, themeOf, type Volume, volumes } from "../../movies/handheld-simon/looks.ts";
import { Player } from "../../runtime/index.ts";
import { loadMovie, screenshot } from "../../tools/node/index.ts";
import { packageRoot } from "../../tools/node/package-root.ts";

const COLUMNS = 6;
const SCALE = 0.85;
const CAPTION = 30;

/** The handheld in each of its looks, caught in the middle of a round. */
export async function writeContactSheet(): Promise<void> {
  const movie = await loadMovie(join(packageRoot, "movies/handheld-simon"));
  const looks = (Object.keys(finishes) as Finish[]).flatMap((finish) =>
    (Object.keys(volumes) as Volume[]).map((volume) => ({ finish, volume })),
  );
  const width = Math.round(movie.data.stage.width * SCALE);
  const height = Math.round(movie.data.stage.height * SCALE) + CAPTION;
  const sheet = createCanvas(width * COLUMNS, (height * looks.length) / COLUMNS);
  const pen = sheet.getContext("2d");
  pen.fillStyle = "#eeece7";
  pen.fillRect(0, 0, sheet.width, sheet.height);
  Object.assign(pen, { fillStyle: "#33312d", font: '17px Arial, "Liberation Sans"', textAlign: "center" });
  for (const [index, { finish, volume }] of looks.entries()) {
    const player = new Player(movie, {
      seed: 1 + (index >> 1),
      prefs: { best: "12" },
      inputs: [{ t: 0, kind: "key", key: "space" }],
    });
    player.advance(900);
    const [left, top] = [(index % COLUMNS) * width, Math.floor(index / COLUMNS) * height];
    pen.drawImage(await loadImage(screenshot(player, { scale: SCALE, theme: themeOf(finish, volume) })), left, top);
    pen.fillText(`${finish}, ${volume}`, left + width / 2, top + height - CAPTION / 2);
  }
  writeFileSync(join(packageRoot, "docs/images/handheld-looks.jpg"), sheet.toBuffer("image/jpeg", 88));
}
