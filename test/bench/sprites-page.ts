/** Draws the same bouncing sprites with the runtime and with a plain loop. */
import { Behavior, Player } from "exitframe";
import { Renderer } from "../../runtime/render/renderer.ts";
import { pagePlatform } from "../../runtime/web/platform.ts";
import { looping, movieOf } from "../support/stage-set.ts";

const [WIDTH, HEIGHT, SIDE] = [640, 480, 32];
const ball = pagePlatform.createSurface(SIDE, SIDE);
ball.fillStyle = "#fc5";
ball.arc(SIDE / 2, SIDE / 2, SIDE / 2, 0, 7);
ball.fill();
const startOf = (n) => ({ x: (n * 37) % WIDTH, y: (n * 91) % HEIGHT, dx: 1 + (n % 5), dy: 1 + (n % 3) });

class Bounce extends Behavior {
  dx = 0;
  dy = 0;
  exitFrame() {
    const { sprite } = this;
    sprite.locH += this.dx;
    sprite.locV += this.dy;
    if (sprite.locH < 0 || sprite.locH > WIDTH) this.dx = -this.dx;
    if (sprite.locV < 0 || sprite.locV > HEIGHT) this.dy = -this.dy;
  }
}

function withRuntime(count, surface) {
  const score = Array.from({ length: count }, (_, n) => {
    const { x, y, ...parameters } = startOf(n);
    return {
      channel: n + 1,
      frames: [1, 1],
      member: "ball",
      loc: [x, y],
      behaviors: [{ script: "Bounce", parameters }],
    };
  });
  const pictures = { ball: ball.getImageData(0, 0, SIDE, SIDE) };
  const player = new Player(
    movieOf({ stage: { width: WIDTH, height: HEIGHT }, behaviors: { Bounce }, pictures, score: [looping(), ...score] }),
  );
  const [renderer, theme] = [new Renderer(pagePlatform), {}];
  return () => {
    player.advance(100);
    renderer.draw(surface, player, theme);
  };
}

function byHand(count, surface) {
  const balls = Array.from({ length: count }, (_, n) => startOf(n));
  return () => {
    surface.fillStyle = "#fff";
    surface.fillRect(0, 0, WIDTH, HEIGHT);
    for (const each of balls) {
      each.x += each.dx;
      each.y += each.dy;
      if (each.x < 0 || each.x > WIDTH) each.dx = -each.dx;
      if (each.y < 0 || each.y > HEIGHT) each.dy = -each.dy;
      surface.drawImage(ball.canvas, each.x, each.y);
    }
  };
}

window.raceSprites = () => {
  const runners = [
    [withRuntime, 1000],
    [byHand, 1000],
    [withRuntime, 100],
  ].map(([make, count]) => {
    const surface = pagePlatform.createSurface(WIDTH, HEIGHT);
    return { surface, step: make(count, surface), times: [] };
  });
  for (let round = 0; round < 40; round++) {
    for (const { surface, step, times } of runners) {
      const start = performance.now();
      for (let frame = 0; frame < 10; frame++) {
        step();
        // Reading a pixel makes the canvas finish the frame.
        surface.getImageData(0, 0, 1, 1);
      }
      times.push(performance.now() - start);
    }
  }
  const [ours, theirs] = runners.map(({ surface }) => surface.canvas.toDataURL());
  return { same: ours === theirs, times: runners.map(({ times }) => times.slice(5)) };
};
