import { Behavior, type Member, member, type PropList, propList, symbol } from "exitframe";

/** Shows another member while the mouse is over the sprite. */
export class RolloverMember extends Behavior {
  pOverMember: string | undefined;
  pUsualMember!: Member;

  getPropertyDescriptionList(): PropList {
    return propList({ pOverMember: propList({ comment: "Member to show", format: symbol("graphic"), default: "" }) });
  }

  beginSprite(): void {
    this.pUsualMember = this.sprite.member;
  }

  mouseEnter(): void {
    this.sprite.member = member(this.pOverMember);
  }

  mouseLeave(): void {
    this.sprite.member = this.pUsualMember;
  }
}
