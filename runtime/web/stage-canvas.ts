import type { Theme } from "../movie/data.ts";
import type { Movie } from "../movie/movie.ts";
import type { Player } from "../player/player.ts";
import { Renderer } from "../render/renderer.ts";
import { pagePlatform } from "./platform.ts";

const MOST_PIXELS = 16_000_000;

/** The canvas of a mounted movie: as large as fits, with a pixel for each of the screen, drawn only on a change. */
export class StageCanvas {
  /** Its pixels for each of the stage's. */
  scale = 1;
  private readonly surface = pagePlatform.createSurface(1, 1);
  private readonly renderer = new Renderer(pagePlatform);
  private fitted: Movie | undefined;
  private density = 0;
  /** What the canvas shows now. */
  private shown: { player: Player; revision: number; tokens: Theme } | undefined;

  /** `box` holds the canvas, and is sized to fit in `room`. */
  constructor(
    private readonly room: HTMLElement,
    private readonly box: HTMLElement,
  ) {
    const { canvas } = this.surface;
    canvas.style.cssText = "display:block;width:100%;height:100%";
    canvas.ariaHidden = "true";
    box.append(canvas);
  }

  get scaling(): Renderer["scaling"] {
    return this.renderer.scaling;
  }
  set scaling(scaling: Renderer["scaling"]) {
    [this.renderer.scaling, this.shown] = [scaling, undefined];
  }

  show(player: Player, tokens: Theme): void {
    if (devicePixelRatio !== this.density || player.movie !== this.fitted) this.fit(player.movie);
    const revision = (): number => player.revision + (this.renderer.animated ? player.playhead.visit : 0);
    const { shown } = this;
    if (shown?.player === player && shown.revision === revision() && shown.tokens === tokens) return;
    try {
      this.renderer.draw(this.surface, player, tokens);
    } finally {
      this.shown = { player, revision: revision(), tokens };
    }
  }

  fit(movie: Movie): void {
    const { room, box, surface } = this;
    const { width, height } = movie.data.stage;
    [this.fitted, this.density] = [movie, devicePixelRatio];
    room.style.aspectRatio = `${width} / ${height}`;
    // The room's height is rounded to a whole pixel, which must not cost it any of its width.
    const scale = Math.min(room.clientWidth / width, (room.clientHeight + 1) / height) || 1;
    const zoom = Math.min(scale * this.density, Math.sqrt(MOST_PIXELS / (width * height)));
    this.scale = zoom;
    box.style.width = `${width * scale}px`;
    box.style.height = `${height * scale}px`;
    const pixels = { width: Math.max(1, Math.round(width * zoom)), height: Math.max(1, Math.round(height * zoom)) };
    if (pixels.width === surface.canvas.width && pixels.height === surface.canvas.height) return;
    Object.assign(surface.canvas, pixels);
    this.shown = undefined;
  }
}
