/** Importing this teaches the player, the renderer and `Member` the kinds of member. Every movie has them all. */
import { installKinds } from "../script/member/kind-terms.ts";
import * as kinds from "./kinds.ts";

installKinds(kinds);

/** It carries each kind's terms into the package's declarations. */
export type Kinds = typeof kinds;
