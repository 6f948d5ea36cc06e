/** A plug-in for howler. Its own for panning also does 3D sound, and is a quarter of its size. */
import { type Howl, Howler } from "howler";

/** What howler shows to its plug-ins. The node is an audio element where the browser has no Web Audio. */
interface Pluggable {
  _soundById(id: number): { _node: GainNode | HTMLAudioElement } | null;
}

/** From -1, all left, to 1. */
export function setPan(howl: Howl, id: number, pan: number): void {
  const node = (howl as unknown as Pluggable)._soundById(id)?._node;
  if (!node || !("gain" in node)) return;
  node.disconnect();
  // A panner in the middle would make a mono sound quieter.
  (pan === 0 ? node : node.connect(new StereoPannerNode(Howler.ctx, { pan }))).connect(Howler.masterGain);
}
