import { displayPath } from "@evalkit/core/io/internal";
import { groupBy } from "@evalkit/core/util/internal";
import { canaryEdit } from "../canary/add.ts";
import type { Edit } from "../editing/edit.ts";
import { editFiles } from "../editing/edit-files.ts";
import { readPaths } from "./gather.ts";
import type { Project } from "./project.ts";
import { type Filed, itemsOf } from "./read-files.ts";

/** Gives the files that it changed. */
export async function editScenarios(
  edits: readonly (readonly [Filed, Edit])[],
  project: Project,
): Promise<string[]> {
  const files = groupBy(edits, ([{ file }]) => file);
  const known = await project.knownBenchmarks();
  await editFiles(
    new Map(
      [...files].map(([file, some]) => [
        file,
        new Map(some.map(([{ subject }, edit]) => [subject.id, edit])),
      ]),
    ),
    async (file) => (await itemsOf(file, known, project.here)).map(({ value }) => value),
  );
  return [...files.keys()].map(displayPath);
}

/** Gives a canary to each scenario of these files that has none. */
export async function addCanaries(paths: readonly string[], project: Project) {
  const filed = await readPaths(paths, project);
  const edits = filed.flatMap((one) =>
    one.subject.scenario.canary ? [] : [[one, canaryEdit(one.fields, one.subject.text)] as const],
  );
  return {
    added: edits.length,
    kept: filed.length - edits.length,
    files: await editScenarios(edits, project),
  };
}
