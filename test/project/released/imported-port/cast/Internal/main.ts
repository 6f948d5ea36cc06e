import { go, MovieScript, member, the, toNumber, toText } from "exitframe";
import { game } from "../../globals";

export class Main extends MovieScript {
  static exitFrame(): void {
    go(the.frame);
  }

  static mouseUp(): void {
    game.gCount = toNumber(game.gCount) + 1;
    member("label").text = `Clicks: ${toText(game.gCount)}`;
  }
}
