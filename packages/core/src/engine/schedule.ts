import { groupBy } from "../util/collections.ts";

type Job = () => Promise<void>;

/** One model's work. */
export interface Workload {
  readonly lane: string | undefined;
  concurrency(): number;
  /** The jobs of each repeat, made only as they are taken. They do not reject. */
  readonly rounds: readonly Iterator<Job>[];
}

export interface ScheduleOptions {
  /** After it aborts, no job is started. */
  readonly signal: AbortSignal;
  /** Every model finishes a repeat before any starts the next, so that one model cannot use up a budget. */
  readonly inStep: boolean;
  onChange(listener: () => void): void;
}

/** Models that share hardware. They take turns within each repeat, so that the server seldom has to load another model. */
interface Lane {
  readonly workloads: readonly Workload[];
  /** The current repeat, from 0, and the index of the workload whose turn it is. */
  round: number;
  turn: number;
  running: number;
  /** The jobs of the current repeat. */
  jobCounts: { started: number; finished: number };
}

const MAX_BUSY_MS = 50;

/**
 * Runs lanes side by side and repeat by repeat, so that a run which is stopped early has treated its models
 * alike. Resolves once no job is running.
 */
export function schedule(workloads: readonly Workload[], options: ScheduleOptions): Promise<void> {
  const { signal, inStep } = options;
  const rounds = Math.max(0, ...workloads.map((one) => one.rounds.length));
  const lanes = [...groupBy(workloads, (one) => one.lane ?? one).values()].map(
    (own): Lane => ({
      workloads: own,
      round: 0,
      turn: 0,
      running: 0,
      jobCounts: { started: 0, finished: 0 },
    }),
  );
  const hasStartedAll = (lane: Lane) => lane.turn === lane.workloads.length;
  // Waiting for the very last reply would leave every model idle behind one slow call.
  const isNearlyDone = (lane: Lane) =>
    hasStartedAll(lane) &&
    (inStep ? lane.running === 0 : lane.jobCounts.finished * 2 >= lane.jobCounts.started);
  const mayStartNextRound = (lane: Lane) =>
    lane.round + 1 < rounds &&
    lanes.every(
      (other) =>
        (other === lane && !inStep) ||
        other.round > lane.round ||
        (other.round === lane.round && isNearlyDone(other)),
    );

  /** Starts what the lane has room for. True if it moved on, which may let another lane do so. */
  const advance = (lane: Lane): boolean => {
    for (let moved = false; !signal.aborted; ) {
      const workload = lane.workloads[lane.turn];
      if (!workload) {
        if (!mayStartNextRound(lane)) return moved;
        Object.assign(lane, { round: lane.round + 1, turn: 0, jobCounts: { started: 0, finished: 0 } });
        moved = true;
        continue;
      }
      if (lane.running >= workload.concurrency()) return moved;
      const next = workload.rounds[lane.round]?.next();
      if (next && !next.done) start(lane, next.value);
      else if (lane.running > 0 && lane.workloads.length > 1) return moved;
      else [lane.turn, moved] = [lane.turn + 1, true];
    }
    return false;
  };

  const start = (lane: Lane, job: Job) => {
    const { jobCounts } = lane;
    lane.running++;
    jobCounts.started++;
    void job().then(() => {
      lane.running--;
      jobCounts.finished++;
      startJobs();
    });
  };

  let finish = () => {};
  let busySince = performance.now();
  let isYielding = false;
  const startJobs = () => {
    if (isYielding) return;
    // Cached and in-process replies never yield to the event loop, so Ctrl-C and progress would be blocked.
    if (performance.now() - busySince > MAX_BUSY_MS) {
      isYielding = true;
      setImmediate(() => {
        [isYielding, busySince] = [false, performance.now()];
        startJobs();
      });
      return;
    }
    while (lanes.map(advance).includes(true));
    if (lanes.every(({ running }) => running === 0)) finish();
  };

  return new Promise((resolve) => {
    finish = resolve;
    options.onChange(startJobs);
    startJobs();
  });
}
