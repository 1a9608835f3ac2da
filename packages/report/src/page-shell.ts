import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { PAGE_START } from "./own-output.ts";
import { tag, textTag } from "./render/html.ts";

const BASE_STYLE = new URL("../assets/base.css", import.meta.url);

/** The HTML before and after the body of a page that needs no other file. `style` is added to the shared styles. */
export async function pageShell({ title, style, script }: Record<"title" | "style" | "script", string>) {
  // With this policy the browser refuses every network request, and every script but ours.
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${createHash("sha256").update(script).digest("base64")}'`;
  const start = [
    PAGE_START,
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">\n<link rel="icon" href="data:,">',
    textTag("title", title),
    tag("style", {}, await readFile(BASE_STYLE, "utf8"), style),
    "</head>\n<body>",
  ].join("\n");
  return { start, end: `${tag("script", {}, script)}\n</body>\n</html>\n` };
}
