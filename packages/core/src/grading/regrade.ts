import { rmSync } from "node:fs";
import type { Benchmark } from "../contracts/benchmark.ts";
import type { RunHooks } from "../engine/engine.ts";
import { replaceJson } from "../io/atomic-write.ts";
import { openAppender } from "../io/json-lines.ts";
import { forEachFinishedTrial } from "../run-folder/finished-trials.ts";
import { runFolderPaths } from "../run-folder/layout.ts";
import { currentSet, type Manifest } from "../run-folder/manifest.ts";
import { readRun, type StoredRun } from "../run-folder/read.ts";
import { type GradeRecord, trialKey } from "../run-folder/records.ts";
import { withoutCanary } from "../scenarios/canary.ts";
import { groupBy } from "../util/collections.ts";
import { describeError, EvalkitError } from "../util/errors.ts";
import { canonicalJson } from "../util/hash.ts";
import { describeGraders, type Graders, gradeTranscript } from "./grade.ts";

const weightsOf = (benchmarks: readonly Pick<Benchmark, "name" | "weights" | "weight">[]) =>
  benchmarks.map(({ name, weights, weight }) => ({ name, weights, weight }));

interface Grading {
  /** In the manifest's order. */
  readonly benchmarks: readonly Benchmark[];
  readonly graders: Graders;
  /** Raised while the judge was opened. They stay with the run. */
  readonly warnings: readonly string[];
}

/** The manifest with a new, current set of grades. The old one keeps the weights that it was graded with. */
function withNewSet(manifest: Manifest, { benchmarks, graders, warnings }: Grading): Manifest {
  const { current, sets } = manifest.grades;
  const id = Math.max(...sets.map((set) => set.id)) + 1;
  const earlier = sets.map((set) =>
    set.id === current ? { ...set, weights: weightsOf(manifest.benchmarks) } : set,
  );
  return {
    ...manifest,
    warnings: [...new Set([...manifest.warnings, ...warnings])],
    benchmarks: manifest.benchmarks.map((stored) => ({
      ...stored,
      ...weightsOf(benchmarks).find(({ name }) => name === stored.name),
    })),
    grades: { current: id, sets: [...earlier, { id, ...describeGraders(graders) }] },
  };
}

/** A stored run's scenarios as their tasks see them. */
export function scenarioFinder({ scenarios }: StoredRun) {
  const all = new Map(
    [...scenarios].map(([name, own]) => [name, new Map(own.map((one) => [one.id, withoutCanary(one)]))]),
  );
  return (benchmark: string, id: string) => all.get(benchmark)?.get(id);
}

/**
 * Grades a locked run's transcripts again, into a new set of grades. If the current set has this judge and these
 * weights and is unfinished, it is finished instead.
 */
export async function regrade(dir: string, grading: Grading, hooks: RunHooks): Promise<void> {
  const { benchmarks, graders } = grading;
  const run = await readRun(dir);
  const files = runFolderPaths(dir);
  const pending: { key: string; model: string }[] = [];
  await forEachFinishedTrial(
    dir,
    async ({ id }) => void pending.push({ key: trialKey(id), model: id.model }),
  );
  const isGraded = (key: string) => "score" in (run.grades.get(key) ?? {});
  const same =
    currentSet(run.manifest)?.judge === graders.judge.id &&
    currentSet(run.manifest)?.encoder === graders.encoder?.id &&
    canonicalJson(weightsOf(benchmarks)) === canonicalJson(weightsOf(run.manifest.benchmarks));
  const continuing = same && pending.some(({ key }) => !isGraded(key));
  const manifest = continuing ? run.manifest : withNewSet(run.manifest, grading);

  const path = files.grades(manifest.grades.current);
  // A crash may have left a file that the manifest never named.
  if (!continuing) rmSync(path, { force: true });
  const grades = openAppender<GradeRecord>(path);
  try {
    const finished = new Set(pending.map(({ key }) => key));
    for (const [key, grade] of continuing ? [] : run.grades) if (!finished.has(key)) grades.append(grade);
    rmSync(files.results, { force: true });
    replaceJson(files.manifest, manifest);
    const progress = new Map(
      [...groupBy(pending, ({ model }) => model)].map(([model, own]) => [
        model,
        { model, total: own.length, done: continuing ? own.filter(({ key }) => isGraded(key)).length : 0 },
      ]),
    );
    hooks.onStart([...progress.values()].map((one) => ({ ...one })));
    const scenarioOf = scenarioFinder(run);
    await forEachFinishedTrial(dir, async ({ id, participant, transcript }) => {
      const benchmark = benchmarks.find(({ name }) => name === id.benchmark);
      const [scenario, own] = [scenarioOf(id.benchmark, id.scenario), progress.get(id.model)];
      if (!benchmark || !scenario || !own || hooks.signal.aborted || (continuing && isGraded(trialKey(id))))
        return;
      const grade = await gradeTranscript(benchmark, scenario, transcript, graders).catch(
        (error: unknown) => {
          if (EvalkitError.is(error, "storage")) throw error;
          return { outcome: "judge_error" as const, error: describeError(error) };
        },
      );
      if (("error" in grade || graders.judge.members) && hooks.signal.aborted) return;
      grades.append("error" in grade ? { ...id, ...grade } : { ...id, participant, ...grade });
      const error = "error" in grade ? grade.error : undefined;
      hooks.onTrial({
        type: "trial",
        ...id,
        outcome: grade.outcome,
        error,
        done: ++own.done,
        total: own.total,
      });
    });
  } finally {
    grades.close();
  }
}
