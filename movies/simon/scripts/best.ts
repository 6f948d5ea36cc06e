import { getPref, MovieScript, setPref } from "exitframe";

/** The best score, which is kept on the device. */
export class Best extends MovieScript {
  static bestScore(): number {
    return Math.round(Number(getPref("best"))) || 0;
  }

  static keepBest(points: number): void {
    if (points > Best.bestScore()) setPref("best", `${points}`);
  }
}
