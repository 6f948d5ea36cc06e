/**
 * The key under which a class lists its `#private` fields, so that the study page can save a player and put it back.
 * The getter lists each field that can change, or that leads to something that can. The setter takes such a list.
 */
export const PRIVATE_STATE = Symbol();
