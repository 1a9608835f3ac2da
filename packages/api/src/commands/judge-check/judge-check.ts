import { dirname, resolve } from "node:path";
import { type Choice, type Judge, type SetupContext, validate } from "@evalkit/core";
import { DEFAULT_ANALYSIS, resolveAnalysisConfig } from "@evalkit/core/config/internal";
import { checkRemoteHosts, judgeReceivers } from "@evalkit/core/engine/internal";
import type { ColumnNames } from "@evalkit/core/io/internal";
import { canonicalJson, groupBy } from "@evalkit/core/util/internal";
import {
  collectJudgeQuestions,
  type LabelQuestion,
  labelsByItem,
  questionsFromLabels,
  readLabels,
} from "@evalkit/judges/internal";
import type { CallingOptions } from "../../calling-options.ts";
import { loadConfig } from "../../config/load-config.ts";
import { callParts } from "../../container.ts";
import { openRegradingJudge, planRegrading, regradingParts } from "../../regrading.ts";
import { withContainer } from "../../with-container.ts";
import { type Answered, type KindCheck, measure } from "./agreement-figures.ts";

export interface JudgeCheck {
  readonly judge: string;
  readonly raters: number;
  /** Rows with no label. */
  readonly blank: number;
  readonly kinds: readonly KindCheck[];
}

async function askAll(
  judge: Judge,
  questions: readonly LabelQuestion[],
  labels: ReadonlyMap<string, Choice[]>,
  context: SetupContext,
): Promise<Answered[]> {
  const wanted = questions.filter(({ items }) => items.some(({ id }) => labels.has(id)));
  let done = 0;
  const answer = async (asked: LabelQuestion): Promise<Answered[]> => {
    const ask = async () => ({
      verdict: validate(asked.question.schema, await judge.ask(asked.question), `The verdict of ${judge.id}`),
    });
    const result = await ask().catch((error: unknown) => ({ error }));
    context.progress("Asking the judge", ++done / wanted.length);
    return asked.items.flatMap(({ id, decision: { question, choices, of } }) => {
      const people = labels.get(id);
      const own = "verdict" in result ? { judge: of(result.verdict) } : { judge: undefined, ...result };
      return people ? { id, cluster: asked.key, asked, question, choices, people, ...own } : [];
    });
  };
  const answers = await Promise.all(wanted.map(answer));
  context.signal.throwIfAborted();
  return answers.flat();
}

export interface JudgeCheckOptions extends CallingOptions {
  readonly config?: string;
  /** The run that the labelled sheet was made from. */
  readonly run?: string;
  readonly columns?: ColumnNames;
  onHosts(hosts: readonly string[]): void;
}

async function partsWithoutRun(options: JudgeCheckOptions) {
  const { config, path } = await loadConfig(options.config);
  return callParts({ ...resolveAnalysisConfig(config, path), ...DEFAULT_ANALYSIS }, dirname(path), options);
}

/** Measures a config's judge against people's labels. */
export async function checkJudge(paths: readonly string[], options: JudgeCheckOptions): Promise<JudgeCheck> {
  const { rows, blank } = await readLabels(
    paths.map((path) => resolve(path)),
    options.columns,
  );
  const plan = options.run === undefined ? undefined : await planRegrading(options.run, options.config);
  const questions = plan
    ? await collectJudgeQuestions(plan.run, plan.config.benchmarks, () => true)
    : questionsFromLabels(rows);
  const labels = labelsByItem(rows, questions);
  const parts = plan ? regradingParts(plan, options) : await partsWithoutRun(options);
  return withContainer(parts, async (get) => {
    const { judge } = await get("graders");
    options.onHosts(
      plan
        ? (await openRegradingJudge(plan, get)).remoteHosts
        : checkRemoteHosts(judgeReceivers(judge.hosts)),
    );
    const kinds = groupBy(await askAll(judge, questions, labels, get("context")), ({ asked, choices }) =>
      canonicalJson([asked.question.name, choices]),
    );
    return {
      judge: judge.id,
      raters: new Set(rows.map(({ rater }) => rater)).size,
      blank,
      kinds: [...kinds.values()].map(measure),
    };
  });
}
