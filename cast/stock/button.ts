import { Behavior, type LingoSymbol, member, type PropList, propList, sendSprite, symbol, withWord } from "exitframe";

/**
 * A push button. Its members are named "something up" and "something down".
 * A click sends a message to the frame script, or on to the movie scripts.
 */
export class PushButton extends Behavior {
  pMessage!: LingoSymbol;

  getPropertyDescriptionList(): PropList {
    return propList({
      pMessage: propList({ comment: "Message to send", format: symbol("symbol"), default: symbol("clickButton") }),
    });
  }

  mouseDown(): void {
    this.showAs("down");
  }

  mouseUp(): void {
    this.showAs("up");
    sendSprite(0, this.pMessage);
  }

  mouseUpOutside(): void {
    this.showAs("up");
  }

  showAs(state: string): void {
    let memberName = this.sprite.member.name;
    memberName = withWord(memberName, -1, state);
    this.sprite.member = member(memberName);
  }
}
