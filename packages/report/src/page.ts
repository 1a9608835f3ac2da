import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { systemCode } from "@evalkit/core/util/internal";
import type { Disclosure } from "./disclosure.ts";
import { tag, textTag, toHtml } from "./document/html.ts";
import { outline } from "./outline.ts";
import { PAGE_START } from "./own-output.ts";
import { prepare } from "./report.ts";
import type { ReportSource } from "./source.ts";
import { collectTrials } from "./trials/collect.ts";
import { worstFirst } from "./trials/order.ts";

const STYLE = new URL("../assets/report.css", import.meta.url);
/** The same place from packages/report/src and from dist/report/src. */
const SCRIPT = new URL("../../../dist/report/assets/report.js", import.meta.url);

/** Sources that were never built have no script. Their page is the one that a reader with scripts off sees. */
const readScript = () =>
  readFile(SCRIPT, "utf8").catch((error: unknown) => {
    if (systemCode(error) === "ENOENT") return "";
    throw error;
  });

const NO_SCRIPT =
  "The charts, sliders and transcripts need this file's script, which has not run. Open the file in a web browser to see them. All the figures are in the tables.";

/** One HTML file that needs nothing else. Its words and tables are written here, so they show with no script. */
export async function renderPage(source: ReportSource, disclosure: Disclosure): Promise<string> {
  return (await pageParts(source, disclosure)).join("");
}

/** The page for a writer. Joining a large one would copy its transcripts several times. */
export async function pageParts(source: ReportSource, disclosure: Disclosure): Promise<string[]> {
  const report = prepare(source, disclosure);
  const trials = worstFirst(report);
  const [style, script, { json, cuts }] = await Promise.all([
    readFile(STYLE, "utf8"),
    readScript(),
    collectTrials(report, trials),
  ]);
  const { title, byline, sections } = outline(report, trials, cuts);
  // The browser itself then refuses any request, and any script but this one.
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${createHash("sha256").update(script).digest("base64")}'`;
  const words = [
    PAGE_START,
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">\n<link rel="icon" href="data:,">',
    textTag("title", title),
    tag("style", {}, style),
    "</head>\n<body>",
    tag("header", {}, textTag("h1", title), textTag("p", byline)),
    tag(
      "nav",
      { "aria-label": "Sections" },
      ...sections.map(({ id, name }) => textTag("a", name, { href: `#${id}` })),
    ),
    "<main>",
    ...sections.map(({ id, name, title: question, blocks }) =>
      tag(
        "section",
        { id },
        tag("h2", {}, name === question ? "" : `${textTag("small", name)} `, textTag("span", question)),
        toHtml(blocks),
      ),
    ),
    textTag("p", NO_SCRIPT, { id: "no-script", class: "notice" }),
    "</main>",
    '<script type="application/json" id="trials-data">',
  ];
  return [words.join("\n"), ...json, "</script>\n", tag("script", {}, script), "\n</body>\n</html>\n"];
}
