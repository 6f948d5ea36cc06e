/** What the play page adds for a game of the shelf: its picture, and its parameters. */
import { amend, type Shelved } from "../parts/shelf.ts";
import { openShelved } from "../player/director/open-shelved.ts";
import { button, make } from "../player/dom.ts";
import type { PlayerElement } from "../player/element.ts";
import { formatParams, parseParams } from "./typed-params.ts";

/** A game begins with a blank or a logo, so the fullest of these moments is kept. */
const PICTURE_AT_MS = [300, 1500, 4000, 8000, 15_000];
const PICTURE_WIDTH = 360;

/** Gives the button that changes how it starts. */
export function playShelved(player: PlayerElement, given: Shelved): HTMLElement {
  let game = given;
  let asksFor: readonly string[] = [];
  const play = (): void =>
    player.open(async (screen) => {
      const opened = await openShelved(game, screen);
      asksFor = opened.asksFor ?? [];
      return opened;
    });
  const change = (changes: Partial<Shelved>): void => {
    game = { ...game, ...changes };
    amend(game, changes).catch(console.warn);
  };
  const takePicture = (): void => {
    const picture = pictureOf(player.querySelector("canvas"));
    if (picture.length > (game.picture?.length ?? 0)) change({ picture });
  };
  player.addEventListener("load", () => {
    for (const ms of PICTURE_AT_MS) setTimeout(takePicture, ms);
  });
  play();
  return button("Parameters", () =>
    askHowToStart(game, asksFor, (changes) => {
      change(changes);
      play();
    }),
  );
}

function pictureOf(stage: HTMLCanvasElement | null): string {
  if (!stage) return "";
  const scale = PICTURE_WIDTH / Math.max(stage.width, stage.height);
  const canvas = make("canvas", { width: Math.ceil(stage.width * scale), height: Math.ceil(stage.height * scale) });
  Object.assign(canvas.getContext("2d") as CanvasRenderingContext2D, { imageSmoothingQuality: "high" }).drawImage(
    stage,
    0,
    0,
    canvas.width,
    canvas.height,
  );
  return canvas.toDataURL("image/jpeg", 0.85);
}

function askHowToStart(game: Shelved, asksFor: readonly string[], apply: (changes: Partial<Shelved>) => void): void {
  const text = make("textarea", {
    value: formatParams(game.params),
    rows: 7,
    spellcheck: false,
    autocapitalize: "off",
  });
  const start = make("select", {}, ...game.starts.map((path) => new Option(path, path, false, path === game.start)));
  const fault = make("p", { role: "alert" });
  const restart = button("Restart with these", () => {
    try {
      apply({ params: parseParams(text.value), start: start.value || game.start });
      dialog.close();
    } catch (error) {
      fault.textContent = (error as Error).message;
    }
  });
  const dialog: HTMLDialogElement = make(
    "dialog",
    { ariaLabel: "Parameters", onclose: () => dialog.remove() },
    game.starts.length > 1 && make("label", {}, "Start with", start),
    make("label", {}, "What its web page gave it, as name=value on each line", text),
    asksFor.length > 0 && make("p", {}, `Its scripts ask for: ${asksFor.join(", ")}.`),
    fault,
    make(
      "nav",
      {},
      restart,
      button("Cancel", () => dialog.close()),
    ),
  );
  document.body.appendChild(dialog).showModal();
}
