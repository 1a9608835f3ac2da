import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { failure, folder, setupContext } from "../../../../tests/support/files.ts";
import { asJsonLines, prose } from "../../../../tests/support/leaks.ts";
import { jsonMembers } from "./json-members.ts";
import { openReferences } from "./reference.ts";

async function read(files, given = Object.keys(files)[0]) {
  const context = setupContext(folder(files));
  const [{ name, documents }] = await openReferences([given], context);
  const found = {};
  for await (const document of documents("", context)) found[document.name] = document.text.trim();
  return { name, found };
}

describe("knows by shape", () => {
  it("MedQA, whose document is the question without its options", async () => {
    const row = { question: "Which drug?", options: { A: "Aspirin" }, answer: "Aspirin", meta_info: "step1" };
    expect(await read({ "dev.jsonl": asJsonLines([row]) })).toEqual({
      name: "MedQA (dev.jsonl)",
      found: { "dev.jsonl:1": "Which drug?" },
    });
  });

  it("that an exam with its case in another field is not MedQA", async () => {
    const { name, found } = await read({
      "x.jsonl": asJsonLines([{ id: 4, question: "Which?", options: ["a"], context: [prose("x", 10)] }]),
    });
    expect(name).toBe("x.jsonl");
    expect(found[4]).toContain(prose("x", 10));
  });

  it("PubMedQA, as one object and as rows", async () => {
    const original = {
      217: { QUESTION: "Q?", CONTEXTS: ["One.", "Two."], MESHES: ["Mesh"], LONG_ANSWER: "Yes." },
    };
    const row = { pubid: 217, question: "Q?", context: { contexts: ["One.", "Two."] }, long_answer: "Yes." };
    const found = { 217: "Q?\nOne.\nTwo.\nYes." };
    expect(await read({ "a.json": JSON.stringify(original, null, 2) })).toEqual({
      name: "PubMedQA (a.json)",
      found,
    });
    expect(await read({ "a.jsonl": asJsonLines([row]) })).toEqual({ name: "PubMedQA (a.jsonl)", found });
  });

  it("HealthBench, whose document is the conversation", async () => {
    const prompt = [
      { role: "user", content: "My knee hurts." },
      { role: "assistant", content: "Since when?" },
    ];
    const row = {
      prompt_id: "p1",
      prompt,
      rubrics: [{ criterion: "Asks more." }],
      example_tags: [],
      canary: "x",
    };
    expect(await read({ "h.jsonl": asJsonLines([row]) })).toEqual({
      name: "HealthBench (h.jsonl)",
      found: { p1: "My knee hurts.\nSince when?" },
    });
  });
});

const rows = asJsonLines([{ id: "a", text: "Fièvre, 39" }]);
it.each([
  ["a.jsonl", `\ufeff\r\n${rows.trim()}`],
  ["a.jsonl.gz", gzipSync(rows)],
  ["a.json", `{"data": [${rows}]}`],
  ["a.JSON", `[${rows}]`],
  ["a.csv", 'id,text\r\na,"Fièvre, 39"\r\n,\r\n'],
  ["a.csv", "Our export\n\nID;Text\ra;Fièvre, 39\r"],
  ["a.csv", Buffer.from("id;text\na;Fièvre, 39\n", "latin1")],
  ["a.tsv", Buffer.from("\ufeffid\ttext\na\tFièvre, 39\n", "utf16le")],
])("reads %s (%#)", async (name, content) => {
  expect((await read({ [name]: content })).found).toEqual({ a: "Fièvre, 39" });
});

it("keeps the text after a bare delimiter in the last cell", async () => {
  expect((await read({ "a.csv": "id,text\na,one,two" })).found).toEqual({ a: "one,two" });
});

it("takes each long field as a document too, and loses no row of a table without a header", async () => {
  const [one, two] = [prose(1), prose(2)];
  expect((await read({ "a.csv": `dialogue,note\n${one},${two}\n` })).found).toEqual({
    "a.csv:2": `${one}\n${two}`,
    "a.csv:2 (dialogue)": one,
    "a.csv:2 (note)": two,
  });
  expect(Object.values((await read({ "a.csv": `${one}\n${two}\n` })).found)).toEqual([one, two]);
});

it("reads a folder, and a long text in windows that overlap", async () => {
  const book = prose("book", 5000);
  const { name, found } = await read(
    { "web/a/x.md": "Hello", "web/empty.txt": "", "web/y.jsonl": rows, "web/book.txt": book },
    "web",
  );
  expect(name).toBe("web");
  expect(Object.keys(found)).toEqual([
    "a/x.md",
    "book.txt (part 1)",
    "book.txt (part 2)",
    "book.txt (part 3)",
    "a",
  ]);
  expect(found["book.txt (part 2)"]).toBe(book.slice(10_000, 30_000).trim());
});

it("refuses a folder with a file that cannot be read", async () => {
  const dir = folder({ "web/a.txt": "x" });
  symlinkSync(join(dir, "gone"), join(dir, "web/b.txt"));
  expect(await failure(openReferences(["web"], setupContext(dir)))).toContain(
    "b.txt: cannot be read (ENOENT)",
  );
});

it("names two references of one file name apart", async () => {
  const dir = folder({ "old/a.txt": "x", "new/a.txt": "y" });
  const references = await openReferences(["old/a.txt", join(dir, "new/a.txt")], setupContext(dir));
  expect(references.map(({ name }) => name)).toEqual(["a.txt", "a.txt in new"]);
});

it("splits a JSON document wherever its blocks end", async () => {
  const members = fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 3 }), { maxKeys: 4 });
  await fc.assert(
    fc.asyncProperty(members, fc.integer({ min: 1, max: 9 }), async (value, size) => {
      const json = JSON.stringify(value, null, 1);
      const found = [];
      for await (const row of jsonMembers(json.match(new RegExp(`[^]{1,${size}}`, "g")), "a.json"))
        found.push([row.key, row.value]);
      expect(found).toEqual(Object.entries(JSON.parse(json)));
    }),
    { seed: 1, numRuns: 100 },
  );
});

it.each([
  ["a.jsonl", "", "is empty"],
  ["a.jsonl", '{"id": "a", "text": " ", "source": "web"}\n', "is empty"],
  ["a.csv", "id,text\n", "is empty"],
  ["a.json", "{}", "is empty"],
  ["web/.hidden", "x", "is empty", "web"],
  ["a.jsonl", `${rows}{"id": "b", "te`, "a.jsonl:2: this is not JSON"],
  ["a.json", `[${rows}, {"id"`, "the JSON is cut off"],
  ["a.json", "Not found", "not a JSON array or object"],
  ["a.csv", 'id,text\na,fine\nb,"open\nc,lost\n', "a quoted cell is not closed"],
  ["a.jsonl.gz", gzipSync(rows).subarray(0, 20), "cannot be read"],
  ["web/a.pdf", Buffer.from("%PDF-1.7\0\0"), "a.pdf: this is not a text file", "web"],
  ["a.pdf", "%PDF-1.4\nstream\n87cURD]i,Ebo80~>\n", "not a text file"],
  ["a.csv", "id,score\n1,0.5\n", "is empty"],
  ["a.txt", "version https://git-lfs.github.com/spec/v1\noid sha256:00\n", "Git LFS pointer"],
  ["a.csv", "version https://git-lfs.github.com/spec/v1\noid sha256:00\n", "Git LFS pointer"],
  ["a.txt", "x", "or one of medqa, pubmedqa, healthbench", "medq"],
])("refuses %s (%#)", async (name, content, message, given) => {
  expect(await failure(read({ [name]: content }, given))).toMatch(new RegExp(`^input: .*${message}`));
});
