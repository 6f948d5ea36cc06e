import { z } from "zod";
import { animation } from "../members/animation/schema.ts";
import { bitmap } from "../members/bitmap/schema.ts";
import { cursor } from "../members/cursor/schema.ts";
import { filmLoop } from "../members/film-loop/schema.ts";
import { flash } from "../members/flash/schema.ts";
import { font } from "../members/font/schema.ts";
import { linkedMovie } from "../members/linked-movie/schema.ts";
import { palette } from "../members/palette/schema.ts";
import { placeholder } from "../members/placeholder/schema.ts";
import { script } from "../members/script/schema.ts";
import { shape } from "../members/shape/schema.ts";
import { sound } from "../members/sound/schema.ts";
import { swa } from "../members/swa/schema.ts";
import { button, text } from "../members/text/schema.ts";
import { transition } from "../members/transition/schema.ts";
import { vectorPath } from "../members/vector-path/schema.ts";
import { vectorShape } from "../members/vector-shape/schema.ts";
import { video } from "../members/video/schema.ts";
import { limits } from "./limits.ts";

export const member = z.discriminatedUnion("type", [
  bitmap,
  sound,
  text,
  button,
  shape,
  vectorShape,
  vectorPath,
  font,
  cursor,
  linkedMovie,
  animation,
  filmLoop,
  script,
  palette,
  transition,
  flash,
  video,
  placeholder,
  swa,
]);

export const members = z.array(member).max(limits.membersPerCast);
