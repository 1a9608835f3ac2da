import { displayPath } from "@evalkit/core/io/internal";
import { groupBy, inputError, listOf } from "@evalkit/core/util/internal";
import { readSavedFile, reviewerKey } from "../read-saved-file.ts";
import { appendDecisions, type Decision, readDecisions } from "./file.ts";
import { type ConfiguredScenario, itemIdOf } from "./scenarios.ts";
import { latestOnEachPage } from "./state.ts";

export interface SignOffImport {
  /** How many of the files' decisions were new. The others were stored already, or later ones replace them. */
  readonly added: number;
  /** The items that were edited after their page was made. Their decisions are stored, and are stale. */
  readonly edited: readonly string[];
  /** The items that `skipUnknown` left out. */
  readonly unknown: readonly string[];
}

interface ImportOptions {
  readonly dir: string;
  /** The folders of the configs that this one extends. Their sign-off files are read, and never written. */
  readonly inherited: readonly string[];
  readonly skipUnknown?: boolean;
}

type Place = Pick<Decision, "benchmarks" | "scenario">;

const NOTHING_IMPORTED = "Nothing was imported.";

const identityOf = ({ page, textHash, reviewer, at, status, comment }: Decision) =>
  JSON.stringify([page, textHash, reviewerKey(reviewer), at, status, comment]);

async function readScenariosFile(path: string) {
  const file = await readSavedFile(path);
  if (file.kind === "scenarios") return { ...file, name: displayPath(path) };
  throw inputError(
    `${displayPath(path)}: this is a review of answers, and not a sign-off of scenarios.`,
    `${NOTHING_IMPORTED} Import it with \`evalkit review RUN --import\`.`,
  );
}

/** Finds the scenario that an item is about. One that has a stored decision stays known after it is edited or removed. */
function placeFinder(scenarios: readonly ConfiguredScenario[], stored: readonly Decision[]) {
  const byText = new Map<string, Place>(stored.map((one) => [one.textHash, one]));
  const byId = new Map<string, Place>(
    stored.flatMap((one) => one.benchmarks.map((name) => [itemIdOf(name, one.scenario), one])),
  );
  const current = groupBy(scenarios, ({ textHash }) => textHash);
  for (const [textHash, same] of current) {
    const benchmarks = same.map(({ benchmark }) => benchmark.name);
    for (const { itemId, scenario } of same) {
      byText.set(textHash, { benchmarks, scenario: scenario.id });
      byId.set(itemId, { benchmarks, scenario: scenario.id });
    }
  }
  return ({ id, textHash }: { id: string; textHash: string }) => ({
    place: byText.get(textHash) ?? byId.get(id),
    isKnownText: byText.has(textHash),
    isCurrent: current.has(textHash),
  });
}

/** Appends the files' decisions to the sign-off file in `dir`. If any file is refused, nothing is written. */
export async function importSignOffFiles(
  paths: readonly string[],
  scenarios: readonly ConfiguredScenario[],
  { dir, inherited, skipUnknown }: ImportOptions,
): Promise<SignOffImport> {
  const files: Awaited<ReturnType<typeof readScenariosFile>>[] = [];
  for (const path of paths) files.push(await readScenariosFile(path));
  const [edited, unknown] = [new Set<string>(), new Set<string>()];
  const elsewhere = (await readDecisions(inherited.filter((one) => one !== dir))) ?? [];
  const added = await appendDecisions(dir, (own) => {
    const stored = [...elsewhere, ...own];
    const find = placeFinder(scenarios, stored);
    const incoming = files.flatMap(({ name, reviewer, subject, items }) => {
      const found = items.map((item) => ({ ...item, ...find(item) }));
      if (found.length > 0 && !found.some(({ isKnownText }) => isKnownText))
        throw inputError(
          `${name}: none of its scenarios is in this config with the same text: ${listOf(
            items.map(({ id }) => id),
            3,
          )}.`,
          `${NOTHING_IMPORTED} Name the config that its page was made from with --config. If they were all edited since, send a new page.`,
        );
      const absent = found.flatMap(({ id, place }) => (place ? [] : id));
      if (absent.length > 0 && !skipUnknown)
        throw inputError(
          `${name}: the config has no scenario ${listOf(absent)}.`,
          `${NOTHING_IMPORTED} If they were removed or renamed after the page was made, add --skip-unknown to import the rest.`,
        );
      for (const id of absent) unknown.add(id);
      return found.flatMap(({ id, place, isCurrent, status, at, comment, textHash }): Decision[] => {
        if (!place) return [];
        if (!isCurrent) edited.add(id);
        const { benchmarks, scenario } = place;
        return [{ benchmarks, scenario, status, reviewer, at, comment, textHash, page: subject }];
      });
    });
    const latest = new Set(latestOnEachPage([...stored, ...incoming]));
    const known = new Set(stored.map(identityOf));
    return incoming.filter((one) => latest.has(one) && !known.has(identityOf(one)));
  });
  return { added: added.length, edited: [...edited], unknown: [...unknown] };
}
