import { readFile } from "node:fs/promises";
import { pageJson } from "@evalkit/core/util/internal";
import { dataTag, pageShell, tag, textTag } from "@evalkit/report/internal";
import type { ReviewPageData } from "../page-data.ts";

const STYLE = new URL("../../assets/review.css", import.meta.url);
/** This relative path is right both from packages/review/src/page and from dist/review/src/page. */
const SCRIPT = new URL("../../../../dist/review/assets/review.js", import.meta.url);

const NO_SCRIPT =
  "This page cannot run here. That happens in the preview of an e-mail or of a file. Save the file to your computer, and open it in a web browser such as Chrome, Edge, Firefox or Safari. It needs no internet connection.";

/** One HTML file in which a clinician reviews the items. It needs no other file and no network. */
export async function renderReviewPage(data: ReviewPageData): Promise<string> {
  const [style, script] = await Promise.all([readFile(STYLE, "utf8"), readFile(SCRIPT, "utf8")]);
  const { start, end } = await pageShell({ title: data.title, style, script });
  const notice = textTag("p", NO_SCRIPT, { class: "notice" });
  const body = tag("div", { id: "app" }, tag("main", { class: "sheet" }, textTag("h1", data.title), notice));
  return [start, body, dataTag(pageJson(data)), end].join("\n");
}
