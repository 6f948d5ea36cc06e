/** What the frame scripts do to the case. */
import { getPref, member, puppetSound, sendAllSprites, sendSprite } from "exitframe";
import { game } from "../globals.ts";

export const LAMPS = [1, 2, 3, 4];
const COLORS = ["green", "amber", "red", "blue"];
/** The lamps are the four sprites after this one. */
const BEFORE_LAMPS = 10;

export function colorOf(lamp: number): string {
  return COLORS[lamp - 1] ?? "";
}

export function lightUp(lamp: number): void {
  sendSprite(BEFORE_LAMPS + lamp, "lightUp");
}

export function goOut(lamp: number): void {
  sendSprite(BEFORE_LAMPS + lamp, "goOut");
}

export function sing(lamp: number): void {
  lightUp(lamp);
  puppetSound(`${colorOf(lamp)} tone`);
}

/** Whatever is stored, the best round is a number that the counter can show. */
export function bestRound(): number {
  const stored = getPref("best") ?? "";
  return /^\d{1,4}$/.test(stored) ? Number(stored) : 0;
}

export function display(status: string, round: number): void {
  member("status").text = status;
  sendAllSprites("showCount", "Round", Math.min(round, 99));
  showBest();
}

export function showBest(): void {
  sendAllSprites("showCount", "Best", Math.min(game.beaten ?? bestRound(), 99));
}
