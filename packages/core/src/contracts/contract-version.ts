/** The version of the plugin contracts. It rises only when plugins that exist would stop working. */
const CONTRACT = 1;

/**
 * The version assumed for a plugin that states none. It stays 1 when `CONTRACT` rises, so that old plugins are
 * noticed.
 */
export const FIRST_CONTRACT = 1;

/** Why this evalkit cannot run a plugin, if it cannot. */
export function contractProblem(plugin: string, contract: unknown): string | undefined {
  if (contract === CONTRACT) return undefined;
  if (!Number.isInteger(contract))
    return `the plugin "${plugin}" must state its contract as a whole number, such as ${CONTRACT}`;
  const older = Number(contract) > CONTRACT ? "evalkit" : "the plugin";
  return `the plugin "${plugin}" was built for another evalkit: it needs contract ${contract}, and this one has contract ${CONTRACT}; update ${older}`;
}
