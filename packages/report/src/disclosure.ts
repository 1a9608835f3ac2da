import type { Json, JsonObject, ScenarioMeta } from "@evalkit/core";
import type { StoredRun } from "@evalkit/core/run-folder/internal";
import { isRecord } from "@evalkit/core/util/internal";
import { defaultAnalyzers } from "@evalkit/robustness";
import { safeWarnings } from "./safe-warnings.ts";
import type { ReportSource, Results } from "./source.ts";

export interface Disclosure {
  /** False leaves all case text out. */
  readonly transcripts?: boolean;
  /** Puts in the text of benchmarks that are marked `sensitive`. */
  readonly includeSensitive?: boolean;
}

export const WHY_WITHHELD = {
  unpublished: "it is unpublished (tier B or C), or a variant of such a case",
  sensitive: "its benchmark is marked sensitive",
  asked: "all case text was left out on request",
} as const;
export type Withheld = keyof typeof WHY_WITHHELD;

/** A scenario's text is here only if it may be shown, so nothing that is built from these can leak it. */
export type Case = Pick<ScenarioMeta, "id" | "tier" | "specialty"> &
  (
    | { readonly scenario: ScenarioMeta; readonly withheld?: never }
    | { readonly scenario?: never; readonly withheld: Withheld }
  );

export function casesOf(
  { run: { manifest, scenarios }, plugins }: ReportSource,
  { transcripts = true, includeSensitive = false }: Disclosure,
): Map<string, Map<string, Case>> {
  return new Map(
    manifest.benchmarks.map(({ name, sensitive: wasSensitive }) => {
      // Whoever marks a benchmark after its run means it for the text that the run holds.
      const sensitive = wasSensitive || plugins.get(name)?.sensitive;
      const all = scenarios.get(name) ?? [];
      // Variants share their gold answer and most of their words.
      const closed = new Set(all.flatMap(({ id, cluster = id, tier }) => (tier === "A" ? [] : cluster)));
      const otherwise = !transcripts ? "asked" : sensitive && !includeSensitive ? "sensitive" : undefined;
      const cases = all.map((scenario): [string, Case] => {
        const { id, cluster = id, tier, specialty } = scenario;
        const withheld = closed.has(cluster) ? "unpublished" : otherwise;
        return [id, { id, tier, specialty, ...(withheld ? { withheld } : { scenario }) }];
      });
      return [name, new Map(cases)];
    }),
  );
}

export const LEFT_OUT = "(left out, since it may quote a case)";

/** Keeps numbers and switches. A prompt may hold a case as its example. */
function withoutText(value: Json | undefined): Json | undefined {
  if (typeof value === "string") return LEFT_OUT;
  if (Array.isArray(value)) return value.map((item) => withoutText(item) ?? null);
  return isRecord(value) ? plainSettings(value) : value;
}

const plainSettings = (settings: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries(settings).map(([key, field]) => [key, withoutText(field)]));

/** A model's or judge's id ends in its settings as JSON, and one of them may be a prompt. */
const withoutSettingsText = (id: string) =>
  id.includes(' {"') ? id.replace(/"(?:[^"\\]|\\.)*"(:?)/g, (whole, isKey) => (isKey ? whole : '"…"')) : id;

export function guardedManifest({
  models,
  benchmarks,
  ...rest
}: StoredRun["manifest"]): StoredRun["manifest"] {
  return {
    ...rest,
    warnings: [],
    models: models.map((one) => ({
      ...one,
      id: withoutSettingsText(one.id),
      settings: plainSettings(one.settings),
    })),
    benchmarks: benchmarks.map((one) => ({ ...one, settings: plainSettings(one.settings) })),
  };
}

/**
 * Results for a run with any text to withhold. A warning, an error or someone else's analyzer can quote or reword any
 * case, and one case's error can be repeated for the next, so none is searched: only named fields pass.
 */
export function guardedResults(results: Results, run: StoredRun): Results {
  const { format, evalkit, complete, verdict, models, benchmarks, compositeOf } = results;
  const { analyses, gates, seed, resamples, judge, grades, activity, contamination, cost, warnings } =
    results;
  const builtIn = defaultAnalyzers().map(({ name }) => name);
  const named: Results = {
    ...{
      format,
      evalkit,
      complete,
      verdict,
      models,
      benchmarks,
      compositeOf,
      seed,
      resamples,
      judge,
      grades,
    },
    gates,
    analyses: Object.fromEntries(Object.entries(analyses).filter(([name]) => builtIn.includes(name))),
    cost,
    // A reviewer's words may quote a case, and a matching document's name points to a copy of it.
    contamination: contamination && {
      ...contamination,
      scenarios: contamination.scenarios.map(({ decision, findings, ...one }) => ({
        ...one,
        decision: decision && { ...decision, reason: undefined },
        findings: findings.map((finding) => ({ ...finding, match: undefined })),
      })),
    },
    activity: activity.map((own) => ({
      ...own,
      errors: own.errors.map(({ trials }) => ({ message: LEFT_OUT, trials })),
    })),
    warnings: safeWarnings(warnings, run),
  };
  return JSON.parse(JSON.stringify(named), (_, field) =>
    typeof field === "string" ? withoutSettingsText(field) : field,
  );
}
