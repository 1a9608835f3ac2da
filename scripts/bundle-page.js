// Bundles a page's browser code with the libraries that it uses, so that they are not installed with evalkit.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";

const packages = fileURLToPath(new URL("../packages", import.meta.url));

/**
 * Every page is a copy of these libraries, so it carries their notices.
 * @param {readonly string[]} modules
 */
function notices(modules) {
  const dirs = modules.flatMap((id) => id.match(/^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/) ?? []);
  const texts = [...new Set(dirs)].sort().flatMap((dir) =>
    readdirSync(dir)
      .filter((name) => /^licen[cs]e/i.test(name))
      .map((name) => readFileSync(join(dir, name), "utf8").trim()),
  );
  if (texts.length === 0) return "";
  return `/* Observable Plot, D3 and their dependencies:\n\n${[...new Set(texts)].join("\n\n").replace(/\r|\*\//g, "")}\n*/`;
}

/**
 * @param {string} owner The package that has the folders `browser` and `assets`.
 * @param {string} dist
 */
export async function bundlePage(owner, dist) {
  const own = join(packages, owner);
  const out = join(dist, owner);
  const {
    output: [{ code, moduleIds }],
  } = await build({
    input: join(own, "browser", "main.ts"),
    tsconfig: join(own, "browser", "tsconfig.json"),
    platform: "browser",
    write: false,
    checks: { circularDependency: false },
    output: { format: "iife", minify: true },
  });
  const script = `${notices(moduleIds)}\n${code}`;
  if (/<\/script|<!--/i.test(script))
    throw new Error(`The ${owner} page's script would end its own element.`);
  cpSync(join(own, "assets"), join(out, "assets"), { recursive: true });
  writeFileSync(join(out, "assets", `${owner}.js`), script);
}
