import {
  announce,
  go,
  int32,
  type List,
  list,
  member,
  ParentScript,
  puppetSound,
  quotient,
  random,
  symbol,
  the,
} from "exitframe";
import { Tally } from "../types";
import { Card } from "./card";

/** The game: deals the cards, and judges each two that are turned over. */
export class Table extends ParentScript {
  pCards!: List<Card>;
  pTurned!: List<Card>; // the cards that are face up but not matched
  pTally!: Tally; // [#turns: 0, #pairs: 0]
  pHideAt = 0; // when a failed pair is turned back

  constructor() {
    super();
    const faces = list<string>("sun", "moon", "star", "heart", "leaf", "drop", "bolt", "gem");
    const deck = list<string>();
    for (const face of faces) {
      deck.add(face);
      deck.add(face);
    }

    this.pCards = list<Card>();
    while (deck.count > 0) {
      const drawn = random(deck.count);
      this.pCards.add(new Card(this.pCards.count + 1, deck.getAt(drawn)));
      deck.deleteAt(drawn);
    }
    this.pTurned = list<Card>();
    this.pTally = Tally({ turns: 0, pairs: 0 });
    this.pHideAt = 0;
    this.showTally();
  }

  pick(channel: number): void {
    const card = this.pCards.getAt(channel);
    if (!card.isFaceDown()) {
      return;
    }
    // A quick player need not wait for the last two to turn back.
    if (this.pTurned.count === 2) {
      this.hideTurned();
    }
    card.lay(symbol("up"));
    announce(card.pFace);
    this.pTurned.add(card);
    if (this.pTurned.count === 2) {
      this.judge();
    } else {
      puppetSound("flip sound");
    }
  }

  judge(): void {
    this.pTally.turns = int32(this.pTally.turns + 1);
    if (this.pTurned.getAt(1).matches(this.pTurned.getAt(2))) {
      for (const card of this.pTurned) {
        card.lay(symbol("matched"));
      }
      this.pTurned = list<Card>();
      this.pTally.pairs = int32(this.pTally.pairs + 1);
      puppetSound("match sound");
    } else {
      this.pHideAt = int32(the.milliseconds + 900);
      puppetSound("miss sound");
    }
    this.showTally();
    if (this.pTally.pairs === quotient(this.pCards.count, 2)) {
      member("result").text = `All pairs in ${this.pTally.turns} turns`;
      go("won");
    }
  }

  tick(): void {
    if (this.pTurned.count === 2 && the.milliseconds >= this.pHideAt) {
      this.hideTurned();
    }
  }

  hideTurned(): void {
    for (const card of this.pTurned) {
      card.lay(symbol("down"));
    }
    this.pTurned = list<Card>();
  }

  showTally(): void {
    member("tally").text = `Pairs: ${this.pTally.pairs}   Turns: ${this.pTally.turns}`;
  }
}
