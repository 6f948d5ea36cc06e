import { Behavior, go, type PropList, propList, symbol } from "exitframe";

/** A click sends the playhead to a marker. */
export class GoToMarker extends Behavior {
  pMarker = "";

  getPropertyDescriptionList(): PropList {
    return propList({ pMarker: propList({ comment: "Marker to go to", format: symbol("marker"), default: "start" }) });
  }

  mouseUp(): void {
    go(this.pMarker);
  }
}
