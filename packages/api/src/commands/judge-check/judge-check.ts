import { dirname, resolve } from "node:path";
import { type Choice, type Judge, validate } from "@evalkit/core";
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
import { loadConfig } from "../../config/load-config.ts";
import { openGradableRun, openJudgeFor } from "../../open-run.ts";
import { type CallingOptions, type Setup, withSetup } from "../../setup.ts";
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
  { context }: Setup,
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

/** Measures a config's judge against people's labels. */
export async function checkJudge(paths: readonly string[], options: JudgeCheckOptions): Promise<JudgeCheck> {
  const { rows, blank } = await readLabels(
    paths.map((path) => resolve(path)),
    options.columns,
  );
  const gradable = options.run === undefined ? undefined : await openGradableRun(options.run, options.config);
  const questions = gradable
    ? await collectJudgeQuestions(gradable.run, gradable.benchmarks, () => true)
    : questionsFromLabels(rows);
  const labels = labelsByItem(rows, questions);
  const file = gradable ? undefined : await loadConfig(options.config);
  const openOwn = async (setup: Setup) => {
    const graders = await setup.openGraders(
      { ...resolveAnalysisConfig(file?.config, file?.path ?? ""), ...DEFAULT_ANALYSIS },
      [],
    );
    return { graders, remoteHosts: checkRemoteHosts(judgeReceivers(graders.judge.hosts)) };
  };
  return withSetup(gradable?.baseDir ?? dirname(file?.path ?? "."), options, async (setup) => {
    const {
      graders: { judge },
      remoteHosts,
    } = await (gradable ? openJudgeFor(gradable, setup) : openOwn(setup));
    options.onHosts(remoteHosts);
    const kinds = groupBy(await askAll(judge, questions, labels, setup), ({ asked, choices }) =>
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
