import { Behavior, coerced, go, type PropList, propList, symbol } from "exitframe";

/** A click sends the playhead to a marker. */
export class GoToMarker extends Behavior {
  pMarker: string | undefined;

  getPropertyDescriptionList(): PropList {
    return propList({ pMarker: propList({ comment: "Marker to go to", format: symbol("marker"), default: "start" }) });
  }

  mouseUp(): void {
    go(coerced(this.pMarker));
  }
}
