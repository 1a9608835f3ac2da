import { randomInt } from "node:crypto";
import type { Cache } from "../calls/cache.ts";
import type { CallRouter } from "../calls/call-router.ts";
import { judgeTarget } from "../calls/call-target.ts";
import type { ModelRegistry } from "../calls/model-registry.ts";
import type { CallLimits } from "../calls/retry.ts";
import { redact, withoutSecrets } from "../calls/secrets.ts";
import type { SetupContext } from "../contracts/context.ts";
import type { Judge, JudgeContext, JudgeModel, JudgeSource } from "../contracts/judge.ts";
import type { Model } from "../contracts/model.ts";
import type { Provider } from "../contracts/provider.ts";
import { originOf } from "../engine/describe-plan.ts";
import { hashOf } from "../util/hash.ts";

type Entrant = JudgeContext["entrants"][number] & { readonly origins: readonly string[] };

/** Whatever its settings. A function's id is only a name, and an endpoint's says nothing of what it serves. */
function isSameModel(entrant: Entrant, judge: Provider): boolean {
  const [model = "", other] = [judge.id, entrant.id].map((id) => id.split(" ")[0]);
  if (model !== other || model.startsWith("function:")) return false;
  return model !== "http" || entrant.origins.includes(originOf(judge));
}

export interface JudgeSetup extends CallLimits {
  readonly entrants: readonly Entrant[];
  readonly models: ModelRegistry;
  readonly cache: Cache;
  readonly switchboard: CallRouter;
  readonly seed: number;
}

export async function openJudge(
  judge: Judge | JudgeSource,
  setup: JudgeSetup,
  context: SetupContext,
): Promise<Judge> {
  if (!("open" in judge)) return withoutSecrets(judge);
  const { models, cache, entrants, seed, switchboard } = setup;
  const connect = async (model: Model): Promise<JudgeModel> => {
    const provider = await models.open("judge", "judge", model);
    const { id, host, cacheKey } = provider;
    for (const { name } of entrants.filter((entrant) => isSameModel(entrant, provider))) {
      context.warn(
        `${name} is judged by itself in the grades by ${id}, and models tend to favour their own answers.`,
      );
    }
    const shelf =
      cacheKey === undefined
        ? undefined
        : await cache.shelf(hashOf(["judge", id, cacheKey, seed]), context.warn);
    const callee = judgeTarget(provider, switchboard.callees);
    const { name } = callee;
    // The line gets no cache: it would keep invalid verdicts, and a resumed run would meet them again.
    const { call } = switchboard.connect(callee, setup);
    let cacheable = true;
    return {
      id,
      host,
      async generate(request) {
        const callSeed = request.turn === 1 ? Math.abs(seed) % 2 ** 31 : randomInt(2 ** 31);
        const result = await call({ ...request, benchmark: "", scenario: "", repeat: 1, seed: callSeed });
        const { reply, milliseconds, guessed } = result;
        if (result.elsewhere) cacheable = false;
        switchboard.judgeLog?.write({ type: "call", judge: name, usage: reply.usage, guessed, milliseconds });
        return reply;
      },
      recall(key) {
        const own = switchboard.judgeLog?.recall(name, key);
        const text = own ?? shelf?.get(key)?.text;
        if (own === undefined && text !== undefined)
          switchboard.judgeLog?.write({ type: "cached", judge: name });
        return text;
      },
      keep(key, text) {
        switchboard.judgeLog?.write({ type: "verdict", judge: name, key, text });
        if (cacheable) shelf?.set(key, { text });
      },
    };
  };
  const warn = (message: string) => context.warn(redact(message));
  return withoutSecrets(await judge.open({ ...context, warn, entrants, connect, onClose: models.onClose }));
}
