/** The workloads that each try one construct, as a JavaScript programmer would write them. */

export function calls(month) {
  return month < 2 ? month : calls(month - 1) + calls(month - 2);
}

class Account {
  #balance = 0;
  #fee;

  constructor(fee) {
    this.#fee = fee;
  }

  deposit(amount) {
    this.#balance += amount - this.#fee;
    if (this.#balance > 5000) this.#balance -= 5000;
  }

  balance() {
    return this.#balance;
  }
}

export function arithmetic(rows) {
  let checksum = 0;
  for (let row = 1; row <= rows; row++) {
    for (let cell = 1; cell <= 100; cell++) checksum = (checksum + row * cell - ((cell / 3) | 0)) % 65521;
  }
  return checksum;
}

export function chunks(flips) {
  let title = "lightA off";
  let letters = 0;
  for (let flip = 1; flip <= flips; flip++) {
    const words = title.split(" ");
    const wasOn = words[1].toLowerCase() === "on";
    title = `${words[0]} ${wasOn ? "off" : "on"}`;
    if (!wasOn) letters += `${words[0]} sound`.length;
  }
  return letters;
}

export function floats(side) {
  let members = 0;
  for (let v = 0; v < side; v++) {
    for (let h = 0; h < side; h++) {
      const startX = (h * 3) / side - 2;
      const startY = (v * 2) / side - 1;
      let x = 0;
      let y = 0;
      let steps = 0;
      for (; steps < 50 && x * x + y * y <= 4; steps++) {
        const nextX = x * x - y * y + startX;
        y = 2 * x * y + startY;
        x = nextX;
      }
      if (steps === 50) members++;
    }
  }
  return members;
}

export function lists(top) {
  const isPrime = [];
  for (let n = 1; n <= top; n++) isPrime.push(1);
  let primes = 0;
  for (let n = 2; n <= top; n++) {
    if (!isPrime[n - 1]) continue;
    primes++;
    for (let multiple = n + n; multiple <= top; multiple += n) isPrime[multiple - 1] = 0;
  }
  return primes;
}

export function properties(moves) {
  const puck = { x: 5, y: 9, dx: 3, dy: 7, hits: 0 };
  for (let move = 1; move <= moves; move++) {
    puck.x += puck.dx;
    puck.y += puck.dy;
    if (puck.x < 0 || puck.x > 640) {
      puck.dx = -puck.dx;
      puck.hits++;
    }
    if (puck.y < 0 || puck.y > 480) {
      puck.dy = -puck.dy;
      puck.hits++;
    }
  }
  return puck.hits;
}

export function methods(rounds) {
  const accounts = Array.from({ length: 20 }, (_, index) => new Account(index + 1));
  let total = 0;
  for (let round = 1; round <= rounds; round++) {
    for (const account of accounts) {
      account.deposit(round);
      total = (total + account.balance()) % 100003;
    }
  }
  return total;
}
