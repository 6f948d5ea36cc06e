import { Behavior, type LingoSymbol, member, type PropList, propList, sendSprite, symbol, withWord } from "exitframe";

/**
 * A push button. Its members are named "something up" and "something down".
 * A click sends a message to the frame script, or on to the movie scripts.
 */
export class PushButton extends Behavior {
  pMessage!: LingoSymbol;
  pIsPressed = false;

  getPropertyDescriptionList(): PropList {
    return propList({
      pMessage: propList({ comment: "Message to send", format: symbol("symbol"), default: symbol("clickButton") }),
    });
  }

  mouseDown(): void {
    this.pIsPressed = true;
    this.showAs("down");
  }

  mouseUp(): void {
    // A press that began somewhere else can end here too.
    if (!this.pIsPressed) {
      return;
    }
    this.mouseUpOutside();
    sendSprite(0, this.pMessage);
  }

  mouseUpOutside(): void {
    this.pIsPressed = false;
    this.showAs("up");
  }

  showAs(state: string): void {
    let memberName = this.sprite.member.name;
    memberName = withWord(memberName, -1, state);
    this.sprite.member = member(memberName);
  }
}
