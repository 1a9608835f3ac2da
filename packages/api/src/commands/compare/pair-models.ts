import { displayPath } from "@evalkit/core/io/internal";
import type { StoredRun } from "@evalkit/core/run-folder/internal";
import { inputError, listOf } from "@evalkit/core/util/internal";

type StoredModel = StoredRun["manifest"]["models"][number];

export interface Side {
  readonly run: StoredRun;
  readonly model: StoredModel;
}

const contenders = ({ manifest }: StoredRun) => manifest.models.filter(({ baseline }) => !baseline);
const namesIn = (run: StoredRun) => listOf(contenders(run).map(({ name }) => name));

function sideOf(run: StoredRun, name: string | undefined): Side {
  const all = contenders(run);
  const model = all.find((one) => (name === undefined ? all.length === 1 : one.name === name));
  if (model) return { run, model };
  throw inputError(
    `${displayPath(run.dir)} ${name === undefined ? "does not hold just one model" : `has no model "${name}"`}.`,
    `Say which to compare with --base-model and --new-model. It has ${namesIn(run) || "only baselines"}.`,
  );
}

/** The models that were named; else the one of each run; else each model of the base run with its namesake. */
export function pairModels(
  base: StoredRun,
  next: StoredRun,
  baseModel?: string,
  newModel?: string,
): [Side, Side][] {
  const namesake = (run: StoredRun, name?: string) => (contenders(run).length > 1 ? name : undefined);
  const names = contenders(base).map(({ name }) => name);
  if (
    baseModel === undefined &&
    newModel === undefined &&
    Math.max(names.length, contenders(next).length) > 1
  ) {
    const pairs = names.map((name): [Side, Side] => [sideOf(base, name), sideOf(next, name)]);
    const added = contenders(next).flatMap(({ name }) => (names.includes(name) ? [] : name));
    if (added.length === 0) return pairs;
    throw inputError(
      `${displayPath(base.dir)} has no namesake of ${listOf(added)}, which would go untested.`,
      `Say which to compare with --base-model and --new-model. It has ${namesIn(base) || "only baselines"}.`,
    );
  }
  const before = sideOf(base, baseModel ?? namesake(base, newModel));
  return [[before, sideOf(next, newModel ?? namesake(next, before.model.name))]];
}
