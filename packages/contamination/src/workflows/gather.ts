import { existsSync } from "node:fs";
import { splitSheet } from "@evalkit/core/io/internal";
import { loadScenarios } from "@evalkit/core/scenarios/internal";
import { inputError } from "@evalkit/core/util/internal";
import { type Subject, subjectOf } from "../subject.ts";
import type { Project } from "./project.ts";
import { assembled, type Filed, filesOf, readFiles } from "./read-files.ts";
import { subjectsOfRun } from "./screen-run.ts";

export async function configSubjects({ config, context }: Project): Promise<Subject[]> {
  const groups: Subject[][] = [];
  for (const benchmark of config.benchmarks ?? []) {
    const { name, plugin, sensitive, task } = benchmark;
    const scenarios = await loadScenarios(benchmark, context);
    groups.push(scenarios.map((one) => subjectOf(one, { name, plugin: plugin.name, sensitive, task })));
  }
  return groups.flat();
}

export async function readPaths(paths: readonly string[], project: Project): Promise<Filed[]> {
  const absent = paths.find((path) => !/[*?{[]/.test(path) && !existsSync(splitSheet(path).file));
  if (absent !== undefined) {
    throw inputError(
      `There is no file or folder ${absent}.`,
      "Name scenario files, or a table with the columns id and text.",
    );
  }
  return readFiles(await filesOf(paths, project.here), await project.knownBenchmarks(), project.here);
}

/** The scenarios of these files, or with none those of the config. */
export async function gather(paths: readonly string[], project: Project): Promise<Subject[]> {
  if (paths.length > 0) return assembled(await readPaths(paths, project), project.context);
  if (project.config.benchmarks) return configSubjects(project);
  throw inputError(
    "There are no scenarios here.",
    "Name their files, or a config that has benchmarks with --config.",
  );
}

/** A run, and its scenarios as they were when it was made. */
export async function openRun(dir: string, project: Project) {
  const { run, plugins } = await project.openRun(dir);
  return { run, subjects: subjectsOfRun(run, plugins) };
}
