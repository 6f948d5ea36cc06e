/** New members, and new files for old ones. */
import { CastIndex, type Listed } from "../../../editing/cast-index.ts";
import { EditError, type Operation } from "../../../editing/edit.ts";
import { plainPath } from "../../../editing/files/documents.ts";
import { addMedia, addMembers, addScript, freeName, replaceMedium } from "../../../editing/operations/members.ts";
import { type Brought, bring } from "../media.ts";
import { STARTERS } from "../stock.ts";
import type { Study } from "../study.ts";

export const NEW_KINDS = {
  Field: "field",
  Shape: "shape",
  Behaviour: "behavior",
  "Movie script": "movieScript",
  "Parent script": "parentScript",
} as const;

function addAndShow({ bench }: Study, operation: Operation): void {
  if (!bench.edit(operation)) return;
  bench.member.value = {
    library: 1,
    number: CastIndex.of(bench.data).members.findLast(({ library }) => library === 1)?.number ?? 1,
  };
}

export function addNew(study: Study, kind: keyof typeof NEW_KINDS): void {
  const { bench, project } = study;
  const [type, name] = [NEW_KINDS[kind], freeName(bench.data, kind)];
  // Black would be lost on a dark stage.
  const isDark = /^#([0-5].){3}$/.test(bench.data.stage.color ?? "");
  const width = Math.min(240, bench.data.stage.width);
  addAndShow(study, (data) => {
    if (type === "shape") return addMembers(data, [{ name, type, width: 80, height: 40 }]);
    if (type === "field")
      return addMembers(data, [{ name, type, text: "Text", width, fontSize: 18, ...(isDark && { color: "#ffffff" }) }]);
    return addScript(data, type, {
      name,
      file: project.folder.freePath(bench.studied.folder, "scripts/", name, "ls"),
      text: STARTERS[type],
    });
  });
}

/** All of the files or none. With a member, the first takes the place of its picture or its sound. */
export async function addFiles(study: Study, files: readonly File[], replaced?: Listed): Promise<void> {
  const { bench, project, editor } = study;
  const brought: Brought[] = [];
  try {
    for (const file of replaced ? files.slice(0, 1) : files) brought.push(await bring(file));
  } catch (error) {
    if (!(error instanceof EditError)) throw error;
    editor.note.value = { text: error.message, isBad: true };
    return;
  }
  const { data, studied } = bench;
  const link = replaced && data.castLibs?.[replaced.library - 2]?.link;
  const old = replaced && "file" in replaced.data ? replaced.data.file : undefined;
  const place = old?.replace(/[^/]*$/, "") ?? (link ? `${link}/` : "media/");
  const names: string[] = [];
  const media = brought.map((each) => {
    const name = freeName(data, each.name, names);
    // An edit that was undone may be redone, and needs its own file then.
    const file = project.folder.freePath(studied.folder, place, each.name, each.extension, project.media.keys());
    names.push(name);
    project.media.set(studied.folder + plainPath(file), each.medium);
    return { ...each, name, file };
  });
  const [first] = media;
  if (first && replaced) bench.edit((data) => replaceMedium(data, replaced, first));
  else if (first) addAndShow(study, (data) => addMedia(data, media));
}
