/** The shapes of `movie.json`. They are types alone, so a built game carries no schema library. */
import type { z } from "zod";
import type { member } from "./cast-schema.ts";
import type { memberReference } from "./field-schemas.ts";
import type { movieSchema } from "./schema.ts";
import type { soundSpan, span, tempoCell, transition } from "./score-schema.ts";

export type MovieData = z.infer<typeof movieSchema>;
export type MemberData = z.infer<typeof member>;
export type MemberType = MemberData["type"];
export type MemberReference = z.infer<typeof memberReference>;
export type Span = z.infer<typeof span>;
export type KeyFrame = NonNullable<Span["keyFrames"]>[number];
export type AttachedBehavior = NonNullable<Span["behaviors"]>[number];
export type TempoCell = z.infer<typeof tempoCell>;
export type SoundSpan = z.infer<typeof soundSpan>;
export type Transition = z.infer<typeof transition>;
export type Theme = NonNullable<MovieData["theme"]>;

/** The members whose `type` is one of `T`. */
export type MemberOf<T extends MemberType> = Narrowed<MemberData, T>;
type Narrowed<M, T> = M extends { type: infer Own } ? (T extends Own ? M : never) : never;

export type TextMemberData = MemberOf<"field" | "button">;
