/** The workloads that are shaped like games, as a JavaScript programmer would write them. */
import { sprite } from "exitframe";

function sortScores(scores) {
  for (let i = 1; i < scores.length; i++) {
    const score = scores[i];
    let j = i - 1;
    for (; j >= 0 && scores[j] > score; j--) scores[j + 1] = scores[j];
    scores[j + 1] = score;
  }
}

function rankOf(scores, wanted) {
  let low = 0;
  let high = scores.length - 1;
  while (low <= high) {
    const middle = (low + high) >> 1;
    if (scores[middle] === wanted) return middle + 1;
    if (scores[middle] < wanted) low = middle + 1;
    else high = middle - 1;
  }
  return 0;
}

export function sorting(total) {
  const scores = [];
  let seed = 7;
  for (let n = 1; n <= total; n++) {
    seed = (seed * 75 + 74) % 65537;
    scores.push(seed % 5000);
  }
  sortScores(scores);
  let found = 0;
  for (let wanted = 1; wanted <= 5000; wanted++) {
    found += rankOf(scores, wanted);
    if (wanted % 50 === 0) found += scores.indexOf(wanted) + 1;
  }
  return found;
}

function newUnit(n) {
  const [place, speed] = [
    { x: n * 9, y: n * 5 },
    { x: (n % 7) + 1, y: (n % 3) + 1 },
  ];
  return { id: n, mode: "walking", place, speed, stats: { energy: 40 + n, most: 40 + n } };
}

function stepUnit(world, unit, turn) {
  const { place, speed, stats } = unit;
  if (unit.mode === "walking") {
    place.x = (place.x + speed.x) % world.size.width;
    place.y = (place.y + speed.y) % world.size.height;
    if (--stats.energy <= 0) {
      unit.mode = "resting";
      world.rests.push({ turn, id: unit.id, x: place.x });
    }
  } else {
    stats.energy += 5;
    if (stats.energy >= stats.most) unit.mode = "walking";
  }
}

export function records(turns) {
  const world = { size: { width: 640, height: 480 }, units: [], rests: [] };
  for (let n = 1; n <= 50; n++) world.units.push(newUnit(n));
  for (let turn = 1; turn <= turns; turn++) for (const unit of world.units) stepUnit(world, unit, turn);
  let total = 0;
  for (const { turn, id, x } of world.rests) total = (total + turn * id + x) % 100003;
  return total;
}

/** It makes no points, and keeps its sprite. That is the player's own, since the stage must follow either way. */
class Ball {
  walls = { left: 0, top: 0, right: 640, bottom: 480 };

  constructor(n) {
    this.sprite = sprite(n);
    this.x = n * 12;
    this.y = n * 9;
    this.dx = (n % 7) + 1;
    this.dy = (n % 5) + 1;
  }

  fly() {
    this.x += this.dx;
    this.y += this.dy;
    if (this.x < this.walls.left || this.x > this.walls.right) this.dx = -this.dx;
    if (this.y < this.walls.top || this.y > this.walls.bottom) this.dy = -this.dy;
    this.sprite.locH = this.x;
    this.sprite.locV = this.y;
  }
}

export function sprites(turns) {
  const balls = Array.from({ length: 50 }, (_, index) => new Ball(index + 1));
  const goal = { left: 200, top: 150, right: 440, bottom: 330 };
  let inGoal = 0;
  for (let turn = 1; turn <= turns; turn++) {
    for (const ball of balls) ball.fly();
    for (const ball of balls) {
      const { locH, locV } = ball.sprite;
      if (locH >= goal.left && locH < goal.right && locV >= goal.top && locV < goal.bottom) inGoal++;
    }
  }
  return inGoal;
}

const game = { dice: 0, score: 0, side: 0, tiles: [] };

function roll(sides) {
  game.dice = (game.dice * 75 + 74) % 65537;
  return (game.dice % sides) + 1;
}

function makeMap(side) {
  game.dice = 11;
  game.side = side;
  game.tiles = [];
  for (let n = 1; n <= side * side; n++) game.tiles.push(roll(6) - 1);
}

const clamp = (amount, least, most) => Math.max(least, Math.min(amount, most));
const tileAt = (column, row) => game.tiles[(row - 1) * game.side + column - 1];
const isOpen = (column, row) => tileAt(column, row) !== 0;

function addScore(points) {
  game.score = (game.score + points * 10) % 100003;
}

export function handlers(steps) {
  makeMap(32);
  game.score = 0;
  let column = 5;
  let row = 5;
  for (let step = 1; step <= steps; step++) {
    const nextColumn = clamp(column + roll(3) - 2, 1, 32);
    const nextRow = clamp(row + roll(3) - 2, 1, 32);
    if (!isOpen(nextColumn, nextRow)) continue;
    column = nextColumn;
    row = nextRow;
    addScore(tileAt(column, row));
  }
  return game.score;
}

class Actor {
  health = 100;

  constructor(place) {
    this.place = place;
  }

  advance() {
    this.place = (this.place + this.pace()) % 640;
  }

  pace() {
    return 1;
  }

  hurt(amount) {
    this.health -= amount;
    if (this.health <= 0) this.health = 100;
  }

  standing() {
    return this.place + this.health;
  }
}

class Guard extends Actor {
  constructor(n) {
    super(n * 20);
    this.armour = n % 3;
  }

  hurt(amount) {
    if (amount > this.armour) super.hurt(amount - this.armour);
  }
}

class Runner extends Actor {
  constructor(n) {
    super(n * 30);
    this.speed = n + 2;
  }

  pace() {
    return this.speed;
  }
}

export function ancestors(turns) {
  const actors = [];
  for (let n = 1; n <= 10; n++) actors.push(new Guard(n), new Runner(n));
  let total = 0;
  for (let turn = 1; turn <= turns; turn++) {
    for (const actor of actors) {
      actor.advance();
      actor.hurt(turn % 7);
      total = (total + actor.standing()) % 100003;
    }
  }
  return total;
}

export function parsing(total) {
  const kinds = ["Brick", "coin", "GATE"];
  let level = "-- kind, place, weight";
  for (let n = 1; n <= total; n++) level += `\r${kinds[n % 3]},${n % 640} ${n % 480},${n % 9}`;
  const pieces = [];
  for (const entry of level.split("\r")) {
    if (entry.startsWith("--")) continue;
    const [kind, place, weight] = entry.split(",");
    const [x, y] = place.split(" ");
    pieces.push({ kind, x: Number(x), y: Number(y), weight: Number(weight) });
  }
  let sum = 0;
  for (const { kind, x, y, weight } of pieces) if (kind.toLowerCase() === "brick") sum += x * weight + y;
  return sum;
}
