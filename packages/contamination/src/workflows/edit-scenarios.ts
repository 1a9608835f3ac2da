import { displayPath } from "@evalkit/core/io/internal";
import { groupBy } from "@evalkit/core/util/internal";
import { canaryEdit } from "../canary/add.ts";
import type { Edit } from "../editing/edit.ts";
import { readScenariosAt } from "./load-targets.ts";
import type { Project } from "./project.ts";
import { type FileScenario, readItems } from "./read-files.ts";

/** Gives the files that it changed. */
export async function editScenarios(
  edits: readonly (readonly [FileScenario, Edit])[],
  project: Project,
): Promise<string[]> {
  const files = groupBy(edits, ([{ file }]) => file);
  const known = await project.knownBenchmarks();
  const { editFiles } = await import("../editing/edit-files.ts");
  await editFiles(
    new Map(
      [...files].map(([file, some]) => [file, new Map(some.map(([{ target }, edit]) => [target.id, edit]))]),
    ),
    async (file) => (await readItems(file, known, project.commandLineContext)).map(({ value }) => value),
  );
  return [...files.keys()].map(displayPath);
}

/** Gives a canary to each scenario of these files that has none. */
export async function addCanaries(paths: readonly string[], project: Project) {
  const fileScenarios = await readScenariosAt(paths, project);
  const edits = fileScenarios.flatMap((one) =>
    one.target.scenario.canary ? [] : [[one, canaryEdit(one.fields, one.target.text)] as const],
  );
  return {
    added: edits.length,
    kept: fileScenarios.length - edits.length,
    files: await editScenarios(edits, project),
  };
}
