import type { MemberOf } from "../../movie/data.ts";
import type { MemberKind } from "../../player/member/kind.ts";
import { isUpright } from "../../player/sprite/geometry.ts";
import { PortraitTerms } from "../../script/member/portrait-terms.ts";
import { paintVector } from "./paint.ts";

export const vectorShape: MemberKind = {
  terms: [PortraitTerms],
  draw(surface, sprite, { data, extent }, scene) {
    const { canvas, width, height, margin, scale } = scene.cached(data, () =>
      paintVector(data as MemberOf<"vectorShape">, scene.scale, scene.theme, scene.platform),
    );
    surface.scale(sprite.width / extent.width, sprite.height / extent.height);
    surface.imageSmoothingEnabled = true;
    if (isUpright(sprite) && !sprite.size && scale === scene.scale && !scene.isNested) {
      // Pixel for pixel, so that it stays sharp.
      const { e, f } = surface.getTransform();
      surface.resetTransform();
      surface.drawImage(canvas, Math.round(e) - margin, Math.round(f) - margin);
    } else {
      surface.drawImage(canvas, -margin / scale, -margin / scale, width / scale, height / scale);
    }
  },
};
