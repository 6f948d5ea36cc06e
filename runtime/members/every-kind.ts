/** Importing this adds the optional kinds. The Vite plug-in leaves it out, and adds those that each movie has. */
import { defineKinds, optionalKinds } from "./index.ts";

defineKinds(optionalKinds);
