// Checks that a lockfile (by default pnpm-lock.yaml) has a binary for each platform, for every package that installs its
// binaries as optional dependencies. pnpm leaves out an optional dependency that it cannot fetch, without an error.
import { readFileSync } from "node:fs";
import { parseAllDocuments } from "yaml";

/**
 * @typedef {{ os?: string[], cpu?: string[], libc?: string[] }} Limits
 * @typedef {{ packages?: Record<string, Limits>, snapshots?: Record<string, { optionalDependencies?: Record<string, string> }> }} Lockfile
 */

const PLATFORMS = [
  { os: "linux", cpu: "x64", libc: "glibc" },
  { os: "linux", cpu: "arm64", libc: "glibc" },
  { os: "darwin", cpu: "arm64" },
  { os: "darwin", cpu: "x64" },
  { os: "win32", cpu: "x64" },
  { os: "win32", cpu: "arm64" },
];

/** @type {Record<string, string[]>} The platforms for which a package publishes no binary. */
const NOT_PUBLISHED = {
  // It only speeds up the Redis queue, which works without it.
  "msgpackr-extract": ["win32-arm64"],
};
/** Each of these serves one system, and no other system needs anything in its place. */
const FOR_ONE_SYSTEM = ["fsevents", "napi-windows-process-start-time"];

/** @type {(list: string[] | undefined, value: string | undefined) => boolean} */
const allows = (list, value) => !list || !value || list.includes(value);
/** @type {(binary: Limits, platform: (typeof PLATFORMS)[number]) => boolean} */
const runsOn = (binary, { os, cpu, libc }) =>
  allows(binary.os, os) && allows(binary.cpu, cpu) && allows(binary.libc, libc);
/** @param {string} id */
const withoutPeers = (id) => id.replace(/\(.*/, "");

/**
 * Each package that has binaries, with the platforms that it lacks.
 * @param {Lockfile} lockfile
 */
function nativePackages({ packages = {}, snapshots = {} }) {
  return Object.entries(snapshots).flatMap(([snapshot, { optionalDependencies = {} }]) => {
    const binaries = Object.entries(optionalDependencies)
      .filter(([name]) => !FOR_ONE_SYSTEM.includes(name))
      .map(([name, version]) => {
        const limits = packages[withoutPeers(`${name}@${version}`)];
        // node-llama-cpp's binary for Arm also declares x64, where it cannot run. So a CPU in the name decides.
        return { ...limits, cpu: name.match(/\b(?:x64|arm\w*|riscv64)\b/g) ?? limits?.cpu };
      })
      .filter(({ os }) => os);
    if (binaries.length === 0) return [];
    const id = withoutPeers(snapshot);
    const excused = NOT_PUBLISHED[id.slice(0, id.lastIndexOf("@"))] ?? [];
    const missing = PLATFORMS.filter((platform) => !binaries.some((binary) => runsOn(binary, platform)))
      .map(({ os, cpu }) => `${os}-${cpu}`)
      .filter((platform) => !excused.includes(platform));
    return { id, missing };
  });
}

const path = process.argv[2] ?? new URL("../pnpm-lock.yaml", import.meta.url);
// The file's first document locks pnpm itself.
const found = parseAllDocuments(readFileSync(path, "utf8")).flatMap((document) =>
  nativePackages(document.toJS()),
);
const problems = found.flatMap(({ id, missing }) =>
  missing.length > 0 ? `${id} has no binary for ${missing.join(", ")}.` : [],
);
if (found.length === 0)
  problems.push("No package with binaries was found, so the lockfile's format may have changed.");

if (problems.length > 0) {
  process.stderr.write(
    `${problems.join("\n")}\nLock a version whose binaries the registry has for every platform.\n`,
  );
  process.exitCode = 1;
} else {
  process.stdout.write(
    `The lockfile has binaries for each platform: ${found.map(({ id }) => id).join(", ")}.\n`,
  );
}
