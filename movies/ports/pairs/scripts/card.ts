import { equals, type LingoSymbol, member, ParentScript, type Sprite, sprite, symbol } from "exitframe";

/** One card on the table. */
export class Card extends ParentScript {
  pSprite!: Sprite;
  pFace = ""; // the name of its picture
  pState!: LingoSymbol; // #down, #up or #matched

  constructor(channel: number, face: string) {
    super();
    this.pSprite = sprite(channel);
    this.pFace = face;
    this.lay(symbol("down"));
  }

  lay(state: LingoSymbol): void {
    this.pState = state;
    if (state === symbol("down")) {
      this.pSprite.member = member("card back");
      this.pSprite.accessibleLabel = `Card ${this.pSprite.spriteNum}`;
    } else {
      this.pSprite.member = member(this.pFace);
      this.pSprite.accessibleLabel = this.pFace;
    }
    this.pSprite.blend = 100;
    if (state === symbol("matched")) {
      this.pSprite.blend = 45;
    }
  }

  isFaceDown(): boolean {
    return this.pState === symbol("down");
  }

  matches(other: Card): boolean {
    return equals(this.pFace, other.pFace);
  }
}
