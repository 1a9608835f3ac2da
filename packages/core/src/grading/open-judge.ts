import { randomInt } from "node:crypto";
import { throwIfBlocked } from "../calls/blocked-reply.ts";
import type { OpenCache } from "../calls/cache.ts";
import type { CallRouter } from "../calls/call-router.ts";
import { judgeTarget } from "../calls/call-target.ts";
import type { ModelRegistry } from "../calls/model-registry.ts";
import { withoutSecrets } from "../calls/secrets.ts";
import type { SetupContext } from "../contracts/context.ts";
import type { Judge, JudgeContext, JudgeModel, JudgeSource } from "../contracts/judge.ts";
import type { Model } from "../contracts/model.ts";
import type { Provider } from "../contracts/provider.ts";
import { originOf } from "../engine/describe-plan.ts";
import type { JudgeLog } from "../run-folder/judge-log.ts";

export type JudgedModel = JudgeContext["entrants"][number] & { readonly origins: readonly string[] };

/** Ignores settings. Functions never match, since their ids are only names. HTTP endpoints match by address. */
function isSameModel(entrant: JudgedModel, judge: Provider): boolean {
  const [model = "", other] = [judge.id, entrant.id].map((id) => id.split(" ")[0]);
  if (model !== other || model.startsWith("function:")) return false;
  return model !== "http" || entrant.origins.includes(originOf(judge));
}

interface JudgeParts {
  readonly entrants: readonly JudgedModel[];
  readonly models: ModelRegistry;
  readonly router: CallRouter;
  readonly openCache: OpenCache | undefined;
  readonly judgeLog: JudgeLog;
  readonly seed: number;
  /** For a warning that arises during the calls, and so must be added to the results. */
  warnInResults(message: string): void;
}

export async function openJudge(
  judge: Judge | JudgeSource,
  parts: JudgeParts,
  context: SetupContext,
): Promise<Judge> {
  if (!("open" in judge)) return withoutSecrets(judge);
  const { entrants, models, router, openCache, judgeLog, seed } = parts;
  const connect = async (model: Model): Promise<JudgeModel> => {
    const provider = await models.open("judge", "judge", model);
    const { id, host, cacheKey } = provider;
    for (const { name } of entrants.filter((entrant) => isSameModel(entrant, provider))) {
      context.warn(
        `${name} is judged by itself in the grades by ${id}, and models tend to favour their own answers.`,
      );
    }
    const cache = cacheKey === undefined ? undefined : await openCache?.(["judge", id, cacheKey, seed]);
    const target = judgeTarget(provider, router.targets);
    const { name } = target;
    // Only valid verdicts are cached, by `keep`. A cache of every reply would repeat the invalid ones on resume.
    const { call } = router.connect(target);
    let cacheable = true;
    return {
      id,
      host,
      async generate(request) {
        const callSeed = request.turn === 1 ? Math.abs(seed) % 2 ** 31 : randomInt(2 ** 31);
        const result = await call({ ...request, benchmark: "", scenario: "", repeat: 1, seed: callSeed });
        const { reply, milliseconds, guessed } = result;
        if (result.elsewhere) cacheable = false;
        judgeLog.write({ type: "call", judge: name, usage: reply.usage, guessed, milliseconds });
        for (const warning of reply.warnings ?? []) parts.warnInResults(`The judge ${id}: ${warning}`);
        throwIfBlocked(reply, "the judge");
        return reply;
      },
      recall(key) {
        const logged = judgeLog.earlierVerdict(name, key);
        const text = logged ?? cache?.get(key)?.text;
        if (logged === undefined && text !== undefined) judgeLog.write({ type: "cached", judge: name });
        return text;
      },
      keep(key, text) {
        judgeLog.write({ type: "verdict", judge: name, key, text });
        if (cacheable) cache?.set(key, { text });
      },
    };
  };
  return withoutSecrets(await judge.open({ ...context, entrants, connect, onClose: models.onClose }));
}
