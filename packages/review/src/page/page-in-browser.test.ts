import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { useBrowser, violations } from "../../../../tests/support/browser.ts";
import { folder } from "../../../../tests/support/files.ts";
import { CHROMIUM } from "../../../../tests/support/needs.ts";
import { HOSTILE } from "../../../../tests/support/report.ts";
import { readSavedFile } from "../read-saved-file.ts";
import { renderReviewPage } from "./render-page.ts";

const RIGHT = { value: "supported", label: "Supported", verdict: "right" };
const ERRORS = [
  { value: "minor", label: "Wrong", verdict: "wrong" },
  { value: "critical", label: "Wrong, and could harm", verdict: "grave" },
];
const point = (id, question, judged, more = {}) => ({
  ...{ id, group: "Claims", question, judged, isFinding: judged !== "supported" },
  ...{ choices: [RIGHT, ...ERRORS], ...more },
});
const FILLER = "Nothing else was said.\n".repeat(80);

const answer = (id, more = {}) => ({
  ...{ id, textHash: `hash-${id}`, benchmark: "Notes", gold: ["Warfarin 5 mg daily"] },
  source: [{ role: "user", text: `${FILLER}I take warfarin, 5 mg.\n${FILLER}` }],
  answer: `She has a cough. She has no allergies.\n${FILLER}Takes **Warfarin**  50 mg.`,
  points: [
    point("dose", "Is the dose right?", "critical", {
      inAnswer: "takes warfarin 50 mg",
      inSource: "Warfarin, 5 mg",
    }),
    point("cough", "Has she a cough?", "supported", { inAnswer: "She has a cough." }),
    point("allergy", "Has she no allergies?", "supported", { inAnswer: "no allergies" }),
  ],
  additionKinds: [{ id: "claim", label: "A wrong claim", choices: ERRORS }],
  ...more,
});

async function pageFile(data = {}) {
  const path = join(folder(), "review.html");
  const items = [answer("a"), answer("b"), answer("c")];
  writeFileSync(
    path,
    await renderReviewPage({ subject: "run-1", title: "Review", kind: "answers", items, ...data }),
  );
  return path;
}

const question = (page) => page.locator("#question span").textContent();
const place = (page) => page.locator("select option:checked").textContent();
const stored = (page) => page.evaluate("JSON.stringify(Object.entries(localStorage))");

describe.skipIf(!CHROMIUM)(
  "the review page in Chromium (EVALKIT_TEST_CHROMIUM)",
  { timeout: 180_000 },
  () => {
    const openPage = useBrowser();
    async function open(path, options) {
      const opened = await openPage(path, options);
      const savedItems = async () => (await readSavedFile(await opened.save(() => opened.press("v")))).items;
      return { ...opened, savedItems };
    }

    it("asks blind, highlights each finding, and records only what the reviewer decided", async () => {
      const items = [answer("a"), answer("b", { points: [] }), answer("c")];
      const { page, faults, press, type, savedItems } = await open(await pageFile({ items }));
      await press("Enter");
      expect(await page.getByRole("alert").textContent()).toContain("Type your name first");
      await type("reviewer-1");
      const blind = await page.locator("main").innerHTML();
      expect(await page.locator("select option").count()).toBe(1);
      const scrolled = () => page.locator(".text").evaluateAll((all) => all.map((one) => one.scrollTop > 0));
      await press("ArrowDown");
      expect(await scrolled()).toEqual([false, true]);
      await press("PageUp Shift+ArrowDown");
      expect(await scrolled()).toEqual([true, false]);
      await press("Control+y Alt+y Shift+Y ArrowRight y");
      expect(await page.locator("mark").allTextContents()).toEqual([
        "warfarin, 5 mg",
        "Takes **Warfarin**  50 mg",
      ]);
      for (const mark of await page.locator("mark").all()) {
        const { y } = await mark.boundingBox();
        expect(y > 0 && y < page.viewportSize().height).toBe(true);
      }
      await press("u");
      expect(await page.locator("header").textContent()).toContain("cannot be undone");
      await press("ArrowLeft n ArrowRight c u t");
      await page.keyboard.type("rude");
      await press("Enter d Enter");
      expect(await question(page)).toContain("Where is the harm?");
      expect(await violations(page)).toEqual([]);

      await page
        .getByText("She has a cough.")
        .first()
        .click({ position: { x: 180, y: 10 } });
      expect(await page.locator(".finder li").allTextContents()).toEqual([
        "Has she no allergies? Judge: Supported",
      ]);
      await press("1");
      expect(await violations(page)).toEqual([]);
      await press("2 f");
      await type("cough");
      await press("2 Enter");

      // An answer with no finding looks the same as one with a grave finding, until the blind question is answered.
      const withoutIds = (html) => html.replace(/control-\d+| disabled=""|You finished that answer\./g, "");
      expect(withoutIds(await page.locator("main").innerHTML())).toBe(withoutIds(blind));
      await press("n Enter u g");
      await type("Wrong drug");
      await press("s");
      expect(await place(page)).toBe("Answer 3 of 3");
      expect(await page.locator(".last-action").innerText()).toBe("You skipped that answer.");
      expect(await page.locator(".save").textContent()).toContain("2 answers not saved");
      expect(await stored(page)).not.toMatch(/allergies|warfarin/i);
      const [first, second, ...untouched] = await savedItems();
      expect(first).toMatchObject({
        id: "a",
        textHash: "hash-a",
        status: "done",
        couldHarm: "yes",
        comment: "rude",
      });
      expect(first.choices).toEqual({ dose: "minor", cough: "minor" });
      expect(first.additions).toEqual([
        { kind: "claim", choice: "critical", text: "“She has no allergies.”" },
      ]);
      expect(second).toMatchObject({
        status: "skipped",
        couldHarm: "no",
        isGoldWrong: true,
        comment: "Wrong drug",
      });
      expect(untouched).toEqual([]);
      expect(await page.locator(".save").textContent()).toContain("Nothing new to save");

      await press("m c Enter k Enter");
      expect(await page.locator("main").textContent()).toContain("You reviewed 3 of 3 answers");
      expect(faults).toEqual([]);
    });

    it("takes taps and long presses on a tablet, and asks about the lesser findings", async () => {
      const listed = ["Gout", "Sepsis"].map((label) => ({ value: label, label, verdict: "right" }));
      const lesser = (id) => point(id, `Is it supported? "${id}"`, "minor", { isFinding: false });
      const item = answer("a", {
        answer: "She has a cough.\nShe has no allergies.",
        points: [
          point("list", "Which one is meant?", "minor", { choices: [ERRORS[0], ...listed] }),
          ...["one", "two", "three"].map(lesser),
        ],
      });
      const { page, faults, save } = await open(await pageFile({ reviewer: "reviewer-1", items: [item] }), {
        viewport: { width: 820, height: 1180 },
        hasTouch: true,
      });
      const button = (name) => page.getByRole("button", { name }).first();
      const tap = async (...names) => {
        for (const name of names) {
          await button(name).tap();
          // Two quick taps in one place are a double tap, whose second half is ignored. This tap comes between them.
          await page.touchscreen.tap(2, 2);
        }
      };
      await tap("Start", "Yes");
      // One key cannot say which of several right choices is meant.
      expect(await button("Reject").count()).toBe(0);
      await tap("Sepsis");
      // A double click decides one finding, and not the next as well.
      await button("Reject").dblclick();
      expect(await page.locator("#question").textContent()).toBe(
        "Lesser finding 2 of 3 · Claims Is it supported? two",
      );
      await tap("Leave the rest unchecked");
      expect(await button("Check 2 lesser findings").count()).toBe(1);

      const text = page.getByText("She has a cough.").first();
      await text.tap({ position: { x: 40, y: 36 } });
      await tap("A wrong claim", "Wrong, and could harm");
      // A long press selects words, and makes no click.
      await text.evaluate(({ firstChild }) =>
        getSelection().setBaseAndExtent(firstChild, 10, firstChild, 15),
      );
      await tap("A wrong claim", /^Wrong$/, "Finish this answer");
      const { items } = await readSavedFile(await save(() => tap("Save the file")));
      expect(items[0].choices).toEqual({ list: "Sepsis", one: "supported" });
      expect(items[0].additions.map(({ choice, text }) => [choice, text])).toEqual([
        ["critical", "“She has no allergies.”"],
        ["minor", "“cough”"],
      ]);
      expect(faults).toEqual([]);
    });

    it("keeps work apart by person and by run, and keeps it across tabs and pages", async () => {
      const path = await pageFile();
      const one = await open(path);
      const options = { context: one.page.context() };
      const two = await open(path, options);
      await two.type("reviewer-1");
      await one.type("reviewer-1");
      await one.press("n r Enter");
      await two.page.getByText("1 of 3 done").waitFor();
      await two.press("ArrowRight n c Enter");
      await one.page.getByText("2 of 3 done").waitFor();
      // Saving in one tab leaves what is being typed in the other.
      await one.press("ArrowRight n c 1");
      await one.page.keyboard.insertText("Half a thought");
      await two.page.getByText("3 answers not saved").waitFor();
      await two.savedItems();
      await one.page.getByText("Nothing new to save").waitFor();
      expect(await one.page.getByLabel("Say what is wrong").inputValue()).toBe("Half a thought");
      await one.page.close();
      // The later page lacks the first answer, and must still save this change to it.
      await two.page.locator("select").selectOption("0");
      await two.press("ArrowLeft d");
      await two.press("h");
      await two.page.getByLabel("Your name").fill("reviewer-2");
      await two.press("Enter");
      expect(await two.page.locator("#done").textContent()).toBe("0 of 3 done");

      const later = await open(await pageFile({ items: [answer("b"), answer("c"), answer("d")] }), options);
      expect(await later.page.getByLabel("Your name").inputValue()).toBe("");
      await later.type("Reviewer 1");
      expect(await place(later.page)).toBe("Answer 2 of 3");
      expect((await later.savedItems()).map(({ id, choices }) => [id, choices.dose])).toEqual([
        ["b", "critical"],
        ["c", "critical"],
        ["a", "minor"],
      ]);
      const other = await open(await pageFile({ subject: "run-2" }), options);
      await other.type("reviewer-1");
      expect(await other.page.locator("#done").textContent()).toBe("0 of 3 done");
    });

    it("works without storage and says so, and goes on from a saved file", async () => {
      const path = await pageFile();
      const blocked = await open(path, {
        init: `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })`,
      });
      await blocked.type("reviewer-1");
      await blocked.press("n r Enter");
      expect(await blocked.page.locator("header [role=alert]").textContent()).toContain(
        "cannot keep your work",
      );
      const saved = await blocked.save(() => blocked.press("v"));
      const text = readFileSync(saved, "utf8");

      const { page, faults, press, savedItems } = await open(path);
      const load = (content) =>
        page
          .locator("[type=file]")
          .setInputFiles({ name: "mine.json", mimeType: "text/plain", buffer: Buffer.from(content) });
      await load(`\ufeff${text}`);
      await page.getByText("Loaded the work of reviewer-1 on 1 answer.").waitFor();
      await press("ArrowLeft ArrowLeft d");
      await press("h");
      const before = await stored(page);
      for (const [content, reason] of [
        [text.slice(0, -20), "It is cut off or damaged"],
        [text.slice(0, 8), "It is cut off or damaged"],
        [text.replace("run-1", "run-2"), "It belongs to another review"],
        [text.replace('"done"', '"lost"'), "It is cut off or damaged"],
        [text.replace('"evalkitReview": 1', '"evalkitReview": 2'), "A newer page saved it"],
        [readFileSync(path), "It is not a file that this page saved"],
      ]) {
        await load(content);
        await page.getByText(`“mine.json” was not loaded. ${reason}`).waitFor();
      }
      expect(await stored(page)).toBe(before);
      // The older file does not replace the later decision.
      await load(Buffer.from(`\ufeff${text.replace("reviewer-1", "Reviewer 1")}`, "utf16le"));
      await page.getByText("Loaded the work of reviewer-1").waitFor();
      expect(await savedItems()).toMatchObject([{ status: "done", choices: { dose: "minor" } }]);

      await page.evaluate(
        `Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }; 0`,
      );
      await press("y");
      expect(await page.locator("header [role=alert]").textContent()).toContain("blocked or full");
      expect(await savedItems()).toHaveLength(2);
      expect([...blocked.faults, ...faults]).toEqual([]);
    });

    it("lets a deciding reviewer settle only the disputed points, with hostile text as text, on a dark tablet", async () => {
      const added = {
        kind: "claim",
        choice: "critical",
        text: HOSTILE.replace(/\p{Cc}|[\u202a-\u202e]/gu, ""),
      };
      const item = answer("a", {
        ...{ title: HOSTILE, answer: HOSTILE, gold: [HOSTILE], source: [{ role: "user", text: HOSTILE }] },
        points: [
          point("dose", HOSTILE, "critical", { detail: HOSTILE, inAnswer: HOSTILE }),
          point("other", "Agreed?", "minor"),
        ],
        disputed: ["dose", "claim"],
        votes: [
          { choices: { dose: "supported" }, additions: [added], comment: HOSTILE },
          { choices: {}, additions: [], comment: "" },
        ],
      });
      const path = await pageFile({ kind: "disagreements", title: HOSTILE, items: [item] });
      const { page, faults, press, type, savedItems } = await open(path, {
        viewport: { width: 820, height: 1180 },
        colorScheme: "dark",
      });
      await type("<img src=x>");
      expect(await page.locator(".choices span").allTextContents()).toEqual([
        "Supported Chosen by 1 reviewer.",
        "Wrong ",
        "Wrong, and could harm The judge's choice. 1 reviewer left it so.",
      ]);
      expect(await page.locator("mark").textContent()).toContain('</script><img src=x onerror="alert(1)">');
      expect(await violations(page)).toEqual([]);
      await press("2 1");
      expect(await violations(page)).toEqual([]);
      expect(await page.locator("img, a").count()).toBe(0);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(820);
      await press("Enter Enter");
      const [{ status, choices, additions }] = await savedItems();
      expect([status, choices, additions]).toEqual(["done", { dose: "minor" }, [added]]);
      expect(faults).toEqual([]);
    });

    it("approves, disputes and annotates scenarios, and explains itself where scripts do not run", async () => {
      const items = ["a", "b", "c"].map((id) => ({
        ...{
          id,
          textHash: id,
          benchmark: "Triage",
          gold: ["Level: urgent"],
          labelledBy: "A model labelled it.",
        },
        parts: [{ label: "Presentation", text: "A cough." }],
      }));
      const path = await pageFile({ kind: "scenarios", reviewer: "reviewer-1", items });
      const { page, faults, press, type, savedItems } = await open(path);
      await press("Enter");
      expect(await violations(page)).toEqual([]);
      await press("a d Enter");
      expect(await page.locator(".step [role=alert]").textContent()).toContain("First say what is wrong");
      expect(await violations(page)).toEqual([]);
      await type("It is routine");
      await press("t");
      await type("Give the age");
      await press("s");
      expect((await savedItems()).map(({ status, comment }) => [status, comment])).toEqual([
        ["approved", ""],
        ["disputed", "It is routine"],
        ["skipped", "Give the age"],
      ]);
      expect(faults).toEqual([]);
      const { page: preview } = await open(path, { javaScriptEnabled: false });
      expect(await preview.locator("body").innerText()).toContain("open it in a web browser");
    });
  },
);
