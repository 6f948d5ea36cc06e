/** Importing this teaches the player, the renderer and `Member` every kind of member. */
import { defineKinds } from "../script/member/kind-terms.ts";
import * as kinds from "./kinds.ts";

defineKinds(kinds);

/** It carries each kind's terms into the package's declarations. */
export type Kinds = typeof kinds;
