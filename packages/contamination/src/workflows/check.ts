import { groupBy, inputError } from "@evalkit/core/util/internal";
import { hitFinding, scanReplies } from "../canary/scan-replies.ts";
import { type CheckedScenario, checkedScenario } from "../checked.ts";
import type { Evidence } from "../layers.ts";
import { EMPTY_LEDGER, LAYERS, type Layer } from "../ledger/format.ts";
import { withFindings } from "../ledger/record.ts";
import { standings } from "../ledger/standing.ts";
import { openReferences } from "../references/reference.ts";
import type { Subject } from "../subject.ts";
import { changeLedger, type LedgerChange } from "./change-ledger.ts";
import { gather, openRun } from "./gather.ts";
import { ledgerOf } from "./ledgers.ts";
import { type Project, today } from "./project.ts";
import { type LayerOptions, type LayerWork, runLayers } from "./run-layers.ts";

const CHECK_FORMAT = 1;

export interface CheckOptions extends Partial<LayerOptions> {
  /** Names or paths, in place of the config's. */
  readonly references?: readonly string[];
  /** A run folder, whose replies are scanned. With no paths, its scenarios are the ones checked. */
  readonly run?: string;
  readonly push?: boolean;
  readonly includeSensitive?: boolean;
}

export interface ContaminationCheck extends Omit<LayerWork, "evidence" | "failure"> {
  readonly format: number;
  readonly scenarios: readonly CheckedScenario[];
  /** Why a layer checked no scenario. */
  readonly notRun: Readonly<Partial<Record<Layer, string>>>;
  /** Whether all that was asked for was done. */
  readonly complete: boolean;
  readonly ledger?: LedgerChange;
  readonly warnings: readonly string[];
}

async function replyEvidence(dir: string, subjects: readonly Subject[]): Promise<Evidence[]> {
  const { hits, replies } = await scanReplies([dir], subjects);
  const unseen = subjects.filter(
    (one) => replies > 0 && one.scenario.canary && !hits.some(({ subject }) => subject === one),
  );
  return [
    ...hits.map((hit) => ({ ...hitFinding(hit), subject: hit.subject })),
    ...unseen.map(
      (subject) => ({ subject, layer: "canary", in: "replies", source: "a run", status: "clear" }) as const,
    ),
  ];
}

/** Does what `evalkit contamination-check` does. */
export async function checkContamination(
  paths: readonly string[],
  options: CheckOptions,
  project: Project,
): Promise<ContaminationCheck> {
  const { run, probe = false } = options;
  const { references: configured = [], embeddings } = project.config.contamination ?? {};
  const ledger = (await ledgerOf([project.dir], project.config.benchmarks)) ?? EMPTY_LEDGER;
  const stored = run === undefined ? undefined : await openRun(run, project);
  const subjects = stored && paths.length === 0 ? stored.subjects : await gather(paths, project);
  const references = await (options.references
    ? openReferences(options.references, project.here)
    : openReferences(configured, project.context));
  // With no reference, a run or a probe is all that there is to look at.
  const usual =
    references.length === 0 && (stored || probe)
      ? ["canary" as const]
      : LAYERS.filter((one) => one !== "semantic" || embeddings);
  const layers = options.layers ?? usual;
  if ((stored || probe) && !layers.includes("canary")) {
    throw inputError(
      `${probe ? "--probe" : "--run"} is part of the canary layer.`,
      "Add canary to --layers.",
    );
  }
  const {
    evidence: found,
    failure,
    ...work
  } = await runLayers(subjects, references, { ...options, layers }, project);
  const evidence = [...found, ...(stored ? await replyEvidence(stored.run.dir, subjects) : [])];

  const whyNot = (layer: Layer) => {
    if (!layers.includes(layer)) {
      const flag = `--layers ${LAYERS.filter((one) => one === layer || layers.includes(one)).join(",")}`;
      if (layer !== "semantic") return `Add it with ${flag}.`;
      return `Paraphrases are missed without it. Add it with ${flag}${embeddings ? "" : ", which downloads an encoder once"}.`;
    }
    if (layer === "canary" && !subjects.some(({ scenario }) => scenario.canary))
      return "No scenario has a canary. Add them with `evalkit contamination add-canaries`.";
    return references.length === 0 ? "There is no reference. Name one with --reference." : failure;
  };
  const idle = LAYERS.filter((layer) => !evidence.some((one) => one.layer === layer));
  const failed = idle.some((layer) => layer !== "canary" && layers.includes(layer));
  const record = (known: typeof ledger) =>
    withFindings(known, evidence, today(), subjects !== stored?.subjects);
  const pushed =
    options.push && evidence.length > 0 ? await changeLedger(project, subjects, record) : undefined;
  if (options.push && !pushed) project.context.warn("Nothing was checked, so the ledger was left as it is.");
  const standingOf = standings(record(ledger));
  const bySubject = groupBy(evidence, ({ subject }) => subject);
  const showPrivate = options.includeSensitive ?? false;
  const scenarios = subjects.map((one) =>
    checkedScenario(one, bySubject.get(one) ?? [], standingOf(one), { failed, showPrivate }),
  );
  const unprobed = probe && (work.probes.length === 0 || work.probes.some(({ reason }) => reason));
  return {
    format: CHECK_FORMAT,
    scenarios,
    ...work,
    notRun: Object.fromEntries(
      idle.map((layer) => [layer, whyNot(layer) ?? "There was nothing for it to check."]),
    ),
    complete: !failed && !unprobed && scenarios.every(({ status }) => status !== "not_run"),
    ledger: pushed,
    warnings: [...project.warnings],
  };
}
