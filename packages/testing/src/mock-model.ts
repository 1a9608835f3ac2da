import type { ModelFunction, Provider, Reply, Request } from "@evalkit/core";
import { hashOf, messageOf } from "@evalkit/core/util/internal";

/** An `Error` is thrown, to simulate a call that failed. */
export type MockReply = string | Reply | Error | ModelFunction;

export interface MockModel extends Provider {
  /** Every request so far, in the order of arrival. */
  readonly requests: readonly Request[];
}

/** A model that gives these replies in order in each conversation, and then keeps repeating the last one. */
export function mockModel(first: MockReply, ...later: readonly MockReply[]): MockModel {
  const script = [first, ...later];
  const requests: Request[] = [];
  // A panel and a resumed run tell models apart by their ids.
  const described = script.map((step) =>
    typeof step === "function" || step instanceof Error ? messageOf(step) : step,
  );
  return {
    id: `mock:${hashOf(described).slice(0, 8)}`,
    requests,
    async generate(request, signal) {
      requests.push(request);
      const step = script[Math.min(request.turn, script.length) - 1] ?? first;
      if (step instanceof Error) throw step;
      const reply = typeof step === "function" ? await step(request, signal) : step;
      return typeof reply === "string" ? { text: reply } : reply;
    },
  };
}
