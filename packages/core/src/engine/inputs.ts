import type { Provider } from "../contracts/provider.ts";
import { listOf } from "../util/collections.ts";
import type { Plan } from "./plan.ts";

/** What an entrant was given. Only a recorded product can have heard its scenarios. */
export const inputOf = ({ settings }: Provider) => (settings?.input === "audio" ? "audio" : "text");

/** A warning for each benchmark in which some entrants heard what others read. */
export function mixedInputs({ benchmarks, entrants }: Plan): string[] {
  return benchmarks.flatMap((planned) => {
    const rivals = entrants.filter((one) => !one.baseline && one.benchmarks.includes(planned));
    const [heard, read] = ["audio", "text"].map((input) =>
      listOf(rivals.flatMap(({ name, provider }) => (inputOf(provider) === input ? name : []))),
    );
    return heard && read
      ? `${planned.benchmark.name}: ${heard} worked from audio and ${read} from text. Speech recognition adds errors of its own, so this is not like for like.`
      : [];
  });
}
