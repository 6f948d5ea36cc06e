/** Importing this teaches the player, the renderer and `Member` the common kinds of member. */
import { defineKinds } from "../script/member/kind-terms.ts";
import * as kinds from "./kinds.ts";
import * as optionalKinds from "./optional.ts";

defineKinds(kinds);

export { defineKinds, optionalKinds };

/** It carries each kind's terms into the package's declarations. */
export type Kinds = typeof kinds & typeof optionalKinds;
