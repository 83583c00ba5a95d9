import { EditorState } from "@tiptap/pm/state";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { schema } from "../schema";
import { Source } from "./Source";
import { meaningOf } from "./spelling";
import { write } from "./write";

const seeded = { seed: Number(process.env.RAPID_SEED ?? 1), numRuns: Number(process.env.RAPID_CHECKS ?? 300) };

const blocks = [
  "# Plan #",
  "Setext\n======",
  "Some __bold__, _slanted_ and ~gone~ words,  \nwith a break\\\nand `code` &amp; \\*stars\\*.",
  "* one\n* two\n    + nested\n\n* three",
  "1) first\n1) second\n1) third",
  "- [ ] open\n- [X] closed\n- neither",
  "| Name   | Count |\n|:-------|------:|\n| apples |    12 |\n| a \\| b |",
  "Name | Size\n--- | ---\nfigs | 1 | extra",
  "~~~go title=x\nfunc main() {}\n~~~",
  "    indented code",
  "> quoted\nlazily\n>\n> > twice",
  "***",
  "<details>\n  <summary>More</summary>\n</details>",
  "<!-- a note -->",
  "See [the docs][docs] and a note[^1], <https://example.com/a_b> or www.example.com.",
  "[docs]: https://example.com 'Title'",
  "[^1]: The note.",
  "Ask @first_last about WEB-12, snake_case and [![logo](/a.png 'A')](/b).",
  "日本語の**太字**です 😀",
];
const documents = fc
  .tuple(
    fc.array(fc.tuple(fc.constantFrom(...blocks), fc.constantFrom("\n", "\n\n", "\n\n\n")), {
      minLength: 1,
      maxLength: 6,
    }),
    fc.constantFrom("", "\n", "\uFEFF"),
    fc.constantFrom("\n", "\r\n"),
  )
  .map(([parts, start, lineEnd]) => (start + parts.flat().join("")).replaceAll("\n", lineEnd));
const symbols = fc.string({ unit: fc.constantFrom(..."ab1 \n\t*_~`[]()<>!#-+.|\\&:="), maxLength: 30 });

function open(text: string) {
  const source = new Source();
  const doc = schema.node("doc", null, source.read(text, schema));
  doc.check();
  const { tr } = EditorState.create({ doc });
  const find = (word: string) => {
    let found = -1;
    tr.doc.descendants((node, at) => {
      if (found < 0 && node.text?.includes(word)) found = at + node.text.indexOf(word);
    });
    return found;
  };
  return { tr, find, save: () => source.write(tr.doc) };
}

function typed(text: string) {
  return new Source().write(schema.node("doc", null, schema.node("paragraph", null, schema.text(text))));
}

test("any text that is opened and not edited comes back byte for byte", () => {
  const texts = fc.oneof(documents, symbols).filter((text) => text.trim() !== "");
  fc.assert(
    fc.property(texts, (text) => void expect(open(text).save()).toBe(text)),
    seeded,
  );
});

test("typing inside a word changes nothing else", () => {
  const words = "Plan Setext bold slanted gone break stars two nested three second closed apples figs main".split(" ");
  words.push(..."indented lazily twice More about".split(" "));
  fc.assert(
    fc.property(documents, fc.constantFrom(...words), (text, word) => {
      const { tr, find, save } = open(text);
      fc.pre(find(word) >= 0);
      tr.insertText("Q", find(word) + 1);
      expect(save()).toBe(text.replace(word, `${word[0]}Q${word.slice(1)}`));
    }),
    seeded,
  );
});

test("after any edit, the markdown means what the editor shows", () => {
  const edits = fc.record({
    at: fc.nat(),
    length: fc.nat(30),
    text: symbols,
    kind: fc.constantFrom("type", "bold", "split"),
  });
  fc.assert(
    fc.property(documents, fc.array(edits, { maxLength: 3 }), (text, steps) => {
      const { tr, save } = open(text);
      for (const { at, length, text, kind } of steps) {
        const $from = tr.doc.resolve(at % tr.doc.content.size);
        if (!$from.parent.isTextblock) continue;
        const to = Math.min($from.pos + length, $from.end());
        if (kind === "type") tr.insertText(text.replaceAll("\n", ""), $from.pos, to);
        if (kind === "bold") tr.addMark($from.pos, to, schema.mark("bold"));
        if (kind === "split") tr.split($from.pos);
      }
      expect(meaningOf(save())).toBe(write(tr.doc.children, "escaped"));
    }),
    seeded,
  );
});

describe("what is typed gets backslashes only where it would turn into formatting", () => {
  test.each([
    ["snake_case, 2 * 3, a[0] & #4 at https://example.com/a_b for tom@example.com"],
    ["*stars* for @first_last at https://example.com/a_b", "\\*stars\\* for @first_last at https://example.com/a_b"],
    ["# not a heading", "\\# not a heading"],
  ])("%s", (text, markdown = text) => expect(typed(text)).toBe(markdown));
});

test("ticking a task changes its mark alone", () => {
  const { tr, find, save } = open("*   [ ] _one_\n*   [X] two\n");
  tr.setNodeAttribute(find("one") - 2, "checked", true);
  expect(save()).toBe("*   [x] _one_\n*   [X] two\n");
});

test("a new item takes up its list's marker", () => {
  const { tr, find, save } = open("Intro\n+ _one_\n+ __two__");
  tr.split(find("one") + 3, 2).insert(find("one") + 7, schema.text("new"));
  expect(save()).toBe("Intro\n+ _one_\n+ new\n+ __two__");
});

test("text added after an unclosed fence stays outside it", () => {
  const { tr, save } = open("```\ncode");
  tr.insert(tr.doc.content.size, schema.node("paragraph", null, schema.text("after")));
  expect(save()).toBe("```\ncode\n```\n\nafter");
});

test("a pasted table's merged cells keep the others in their columns", () => {
  const cell = (text: string, attrs = {}) =>
    schema.node("tableCell", attrs, schema.node("paragraph", null, schema.text(text)));
  const rows = [
    [cell("wide", { colspan: 2 }), cell("tall", { rowspan: 2 })],
    [cell("a"), cell("b")],
  ];
  const table = schema.node(
    "table",
    null,
    rows.map((cells) => schema.node("tableRow", null, cells)),
  );
  expect(write([table], "as typed")).toBe("| wide | | tall |\n| - | - | - |\n| a | b | |");
});
