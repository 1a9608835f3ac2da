import "reflect-metadata";
import type { RobustnessAnalyzer } from "@evalkit/core";
import {
  type Cache,
  CallRouter,
  type Clock,
  type Executor,
  localExecutor,
  noCache,
  systemClock,
} from "@evalkit/core/calls/internal";
import { Engine } from "@evalkit/core/engine/internal";
import type { Graders } from "@evalkit/core/grading/internal";
import type { Journal } from "@evalkit/core/run-folder/internal";
import { defaultAnalyzers } from "@evalkit/robustness";
import { container, type InjectionToken } from "tsyringe";

/** What really varies from one run to another. */
export interface Parts {
  readonly executor: Executor;
  readonly journal: Journal;
  readonly cache: Cache;
  readonly graders: Graders;
  readonly analyzers: readonly RobustnessAnalyzer[];
  readonly clock: Clock;
}

const TOKENS: { readonly [Name in keyof Parts]: InjectionToken<Parts[Name]> } = {
  executor: Symbol("executor"),
  journal: Symbol("journal"),
  cache: Symbol("cache"),
  graders: Symbol("graders"),
  analyzers: Symbol("analyzers"),
  clock: Symbol("clock"),
};

// A child, so that nothing is added to the container of a program that embeds evalkit.
const defaults = container
  .createChildContainer()
  .registerInstance(TOKENS.executor, localExecutor)
  .registerInstance(TOKENS.cache, noCache)
  .registerInstance(TOKENS.analyzers, defaultAnalyzers())
  .registerInstance(TOKENS.clock, systemClock)
  .register(Engine, {
    useFactory: (run) =>
      new Engine({
        switchboard: run.resolve(CallRouter),
        journal: run.resolve(TOKENS.journal),
        cache: run.resolve(TOKENS.cache),
        graders: run.resolve(TOKENS.graders),
      }),
  });

/** The composition root of one run. A part that is never set has its default. */
export function createRunContainer(signal: AbortSignal | undefined, warn: (message: string) => void) {
  const run = defaults.createChildContainer();
  const switchboard = new CallRouter({
    executor: () => run.resolve(TOKENS.executor),
    clock: run.resolve(TOKENS.clock),
    signal,
    warn,
  });
  run.registerInstance(CallRouter, switchboard);
  return {
    switchboard,
    set<Name extends keyof Parts>(name: Name, part: Parts[Name] | undefined): void {
      if (part !== undefined) run.registerInstance<Parts[Name]>(TOKENS[name], part);
    },
    get: <Name extends keyof Parts>(name: Name) => run.resolve<Parts[Name]>(TOKENS[name]),
    engine: () => run.resolve(Engine),
  };
}
