import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { inspector, looks } from "./support/inspector";
import type { Workspace } from "./support/workspace";

const CARD = "/w/acme/cards/WEB-1";
const AGENTS_TEXT = `Launch plan
===========

* [ ] Write the __announcement__ for @maya
* [X] Close WEB-1

| Region | Visits |
|:-------|-------:|
| Europe |    120 |

<!-- keep this note -->

~~~sh
make  build
~~~

> See [the guide][guide] and ![chart](https://example.com/chart.png).

[guide]: https://example.com/guide
`;

/** The formatted editor, not the plain box that stands in for it. */
function editor(page: Page, label: string) {
  return page.locator(`[contenteditable][aria-label="${label}"]`);
}

async function editDescription(page: Page) {
  await page.goto(CARD);
  await page.getByRole("button", { name: /Edit description|Add a description/ }).click();
  await expect(editor(page, "Description")).toBeFocused();
  return editor(page, "Description");
}

async function saveDescription(page: Page, workspace: Workspace) {
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page.getByRole("button", { name: "Edit description" })).toBeVisible();
  return (await workspace.call("GET", "cards/WEB-1")).description;
}

async function startComment(page: Page) {
  await page.goto(CARD);
  await page.getByRole("textbox", { name: "Comment" }).click();
  await expect(editor(page, "Comment")).toBeFocused();
  return editor(page, "Comment");
}

/** The editor hears of a moved caret a moment after the key, which no person could outrun. */
async function moveCaret(page: Page, key: string) {
  await page.keyboard.press(key);
  const hasHeard = `(({ editor }, { anchorNode, anchorOffset }) =>
    !editor || editor.view.posAtDOM(anchorNode, anchorOffset) === editor.state.selection.anchor
  )(document.activeElement, getSelection())`;
  await expect.poll(() => page.evaluate(hasHeard)).toBe(true);
}

function lastComment(workspace: Workspace) {
  return expect.poll(async () => (await workspace.call("GET", "cards/WEB-1/comments")).items.at(-1)?.body);
}

function paste(box: Locator, flavours: Record<string, string>) {
  return box.evaluate(async (element, flavours) => {
    const clipboardData = new DataTransfer();
    for (const [type, text] of Object.entries(flavours)) {
      if (type !== "image/png") clipboardData.setData(type, text);
      else {
        const canvas = new OffscreenCanvas(120, 40);
        canvas.getContext("2d")?.fillRect(0, 0, 120, 40);
        clipboardData.items.add(new File([await canvas.convertToBlob()], text, { type }));
      }
    }
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, flavours);
}

test("an edit changes what was edited and no other byte", async ({ page, workspace }) => {
  await workspace.addCards({ title: "Launch", description: AGENTS_TEXT });
  const before = (await workspace.call("GET", "cards/WEB-1")).description;
  const box = await editDescription(page);
  await expect(box.locator(".mention")).toHaveText("@maya");

  await box.getByRole("checkbox").first().click();
  await box.getByText("Europe").click();
  await moveCaret(page, "End");
  await page.keyboard.type("an");
  await box.getByRole("heading").click();
  await moveCaret(page, "End");
  await page.keyboard.type(" undone");
  await page.keyboard.press("Control+z");

  expect(await saveDescription(page, workspace)).toBe(before.replace("[ ]", "[x]").replace("Europe", "European"));
});

test("markdown is formatted as it is typed, and the toolbar builds a table and a link", async ({ page, workspace }) => {
  await workspace.addCards("Launch");
  const box = await editDescription(page);
  await page.keyboard.type("## Steps\n[] one **bold** snake_case\ntwo\n\n```go\nx := 1\n```\nSee ");
  await page.getByRole("button", { name: "Link", exact: true }).click();
  await page.keyboard.type("example.com\n");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Table", exact: true }).click();
  await page.getByRole("button", { name: "Delete column" }).click();
  await page.keyboard.type("Name\nSize\na | b\n2");
  await expect(box.getByRole("checkbox")).toHaveCount(2);

  await page.getByRole("button", { name: "Edit as markdown" }).click();
  const markdown = [
    "## Steps",
    "- [ ] one **bold** snake_case\n- [ ] two",
    "```go\nx := 1\n```",
    "See [example.com](https://example.com)",
    "| Name | Size |\n| - | - |\n| a \\| b | 2 |\n| | |",
  ].join("\n\n");
  await expect(box.locator(".cm-line")).toHaveText(markdown.split("\n"));
  await page.keyboard.press("Control+a");
  await page.keyboard.type("_By hand_");
  await page.getByRole("button", { name: "Show formatted" }).click();
  await expect(box.getByRole("emphasis")).toHaveText("By hand");
  expect(await saveDescription(page, workspace)).toBe("_By hand_");
});

test("a comment takes mentions, cards, lists and code, and Enter sends it", async ({ page, workspace }) => {
  await workspace.addCards("Launch", "Pricing table");
  await expect.poll(async () => (await workspace.call("GET", "search?q=pricing")).items.length).toBe(1);
  const box = await startComment(page);
  await page.keyboard.type("@ma\nsee #pricing");
  await expect(page.getByRole("option", { name: /Pricing table/ })).toBeVisible();
  await page.keyboard.press("Tab");
  for (const line of ["", "- first", "second", ""]) {
    await page.keyboard.type(line);
    await page.keyboard.press("Shift+Enter");
  }
  await page.keyboard.type("```\na\nb\n```\nThanks\n");

  await lastComment(workspace).toBe("@maya see WEB-2\n\n- first\n- second\n\n```\na\nb\n```\n\nThanks");
  await expect(box).toHaveText("");
  await page.keyboard.type("#pricing");
  await expect(page.getByRole("option")).toBeVisible();
  await page.keyboard.press("Enter");
  await lastComment(workspace).toBe("#pricing");
});

test("pasted text keeps its spelling, pasted HTML its structure, and a pasted image is attached", async ({
  page,
  otherPage,
  workspace,
}) => {
  await workspace.addCards("Launch");
  await workspace.addPerson(otherPage.request, "member");
  await otherPage.goto(CARD);
  const box = await startComment(page);

  const code = "def __init__(self):\n    return 2 * x_y";
  await paste(box, { "text/plain": code });
  await page.keyboard.press("Enter");
  await lastComment(workspace).toBe(code);
  await expect(box).toHaveText("");

  const html = `<p><b>Hi</b> <a href="javascript:alert(1)">there</a><script>alert(2)</script></p>
    <table><tr><td>a</td><td>b</td></tr><tr><td>1</td><td>2</td></tr></table>`;
  await paste(box, { "text/plain": "Hi there", "text/html": html, "image/png": "unwanted.png" });
  await page.keyboard.press("Control+Enter");
  await lastComment(workspace).toBe("**Hi** there\n\n| a | b |\n| - | - |\n| 1 | 2 |");
  await expect(box).toHaveText("");

  await page.keyboard.type("Look: ");
  await paste(box, { "image/png": "shot.png" });
  await expect(box.getByRole("img", { name: "shot.png" })).toBeVisible();
  await page.keyboard.press("Enter");
  await lastComment(workspace).toMatch(/^Look: !\[shot\.png\]\(\/api\/v1\/w\/acme\/files\/\w+\/content\)$/);
  await expect(otherPage.getByRole("paragraph").getByRole("img", { name: "shot.png" })).toHaveJSProperty(
    "naturalWidth",
    120,
  );
  expect((await workspace.call("GET", "cards/WEB-1/files")).items).toHaveLength(1);
});

test("a huge paste lands at the caret, whole, and is edited as markdown", async ({ page, workspace }) => {
  const { id } = await workspace.call("POST", "pages", { title: "Log", body: "Start\n\n- [ ] End" });
  await page.goto(`/w/acme/pages/${id}`);
  await page.getByRole("checkbox", { name: "End" }).check();
  await expect.poll(async () => (await workspace.call("GET", `pages/${id}`)).body).toBe("Start\n\n- [x] End");

  await page.getByRole("button", { name: "Edit", exact: true }).click();
  await editor(page, "Page text").getByText("Start").click();
  await moveCaret(page, "End");
  const huge = " $& a *line* of a log\n".repeat(10_000);
  await paste(editor(page, "Page text"), { "text/plain": huge });
  await expect(page.getByText("A text this long is edited as markdown.")).toBeVisible();
  await page.keyboard.press("Control+Enter");
  await expect
    .poll(async () => (await workspace.call("GET", `pages/${id}`)).body === `Start${huge}\n\n- [x] End`)
    .toBe(true);
});

test("what is typed before the editor's script arrives is kept, and it can be sent without", async ({
  page,
  workspace,
}) => {
  await workspace.addCards("Launch");
  let arrive = () => {};
  const arrival = new Promise<void>((resolve) => {
    arrive = resolve;
  });
  await page.route("**/RichText-*.js", (route) => arrival.then(() => route.continue()));
  await page.goto(CARD);
  await page.getByRole("textbox", { name: "Comment" }).click();
  await page.keyboard.type("Early\n");
  await lastComment(workspace).toBe("Early");
  await expect(page.getByRole("textbox", { name: "Comment" })).toHaveValue("");

  await page.keyboard.type("**Half** a ");
  arrive();
  await expect(editor(page, "Comment")).toBeFocused();
  await page.keyboard.type("thought\n");
  await lastComment(workspace).toBe("**Half** a thought");
});

/** Runs each case on a description of its own: how it starts, what is done to it, and what is saved. */
async function checkEdits(
  page: Page,
  workspace: Workspace,
  cases: [string, (box: Locator) => Promise<unknown>, string][],
) {
  await workspace.addCards("Launch");
  for (const [description, edit, saved] of cases) {
    const { description_version } = await workspace.call("GET", "cards/WEB-1");
    await workspace.call("PATCH", "cards/WEB-1", { description, description_version });
    await edit(await editDescription(page));
    expect.soft(await saveDescription(page, workspace)).toBe(saved);
  }
}

test("typed markdown means what it would in a plain box, and other symbols are kept", async ({ page, workspace }) => {
  const typing = (text: string) => () => page.keyboard.type(text);
  const table = "| a | **b** |\n| - | - |\n| 1 | 2 |";
  await checkEdits(page, workspace, [
    ["", typing("2 * 3 * 4 is `a ** b ** c` (**so**)"), "2 * 3 * 4 is `a ** b ** c` (**so**)"],
    ["", typing("__init__.py"), "\\_\\_init\\_\\_.py"],
    ["", typing("![chart](https://example.com/a.png)"), "![chart](https://example.com/a.png)"],
    ["", typing("```c++\nint x;\n```\n```make all``` now"), "```c++\nint x;\n```\n\n`make all` now"],
    ["", typing(`${table}\n\nAfter`), `${table}\n\nAfter`],
  ]);
});

test("Tab leaves a table, and a task that is pushed down keeps its tick", async ({ page, workspace }) => {
  const tabOut = async (box: Locator) => {
    for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Tab");
    await expect(box).not.toBeFocused();
  };
  const pushDown = async () => {
    await page.keyboard.press("Backspace");
    await page.keyboard.type("two");
    await moveCaret(page, "Home");
    await page.keyboard.press("Enter");
    await moveCaret(page, "ArrowUp");
    await page.keyboard.type("one");
  };
  await checkEdits(page, workspace, [
    ["|a|b|\n|-|-|\n|1|2|", tabOut, "|a|b|\n|-|-|\n|1|2|"],
    ["- [x] 2", pushDown, "- [ ] one\n- [x] two"],
  ]);
});

test("text from office programs and code editors keeps its structure", async ({ page, workspace }) => {
  const html = (text: string) => (box: Locator) => paste(box, { "text/plain": "text", "text/html": text });
  const python = (text: string) => (box: Locator) =>
    paste(box, { "text/plain": text, "text/html": text, "vscode-editor-data": '{"mode":"python"}' });
  const wordItem = (level: number, marker: string, text: string) =>
    `<p style='mso-list:l0 level${level} lfo1'><span style='mso-list:Ignore'>${marker}&nbsp;</span>${text}</p>`;
  const intoNewItem = async (box: Locator) => {
    await page.keyboard.press("Enter");
    await paste(box, { "text/plain": "- b\n- c" });
  };
  await checkEdits(page, workspace, [
    ["", html(wordItem(1, "1.", "a") + wordItem(2, "o", "b") + wordItem(1, "2.", "c")), "1. a\n   - b\n2. c"],
    ["", html('<ul><li aria-checked="true"><p>a<img src="file:///C:/clip.png"></p></li></ul>'), "- [x] a"],
    ["Total:", html("<table><tr><td>42</td></tr></table>"), "Total:42"],
    ["", python("def f():\r\n    pass\r\n"), "```python\ndef f():\n    pass\n```"],
    ["Call:", python("main"), "Call:main"],
    ["- a", intoNewItem, "- a\n- b\n- c"],
  ]);
});

test("Enter that ends a composed word does not send it", async ({ page, workspace }) => {
  await workspace.addCards("Launch");
  await startComment(page);
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.imeSetComposition", { text: "にほん", selectionStart: 3, selectionEnd: 3 });
  await browser.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await browser.send("Input.insertText", { text: "日本" });
  await page.keyboard.type("!\n");
  await lastComment(workspace).toBe("日本!");
  expect((await workspace.call("GET", "cards/WEB-1/comments")).items).toHaveLength(1);
});

test("a message nested too deeply to format leaves its channel readable", async ({
  page,
  workspace,
  consoleErrors,
}) => {
  consoleErrors.allow(/Maximum call stack/);
  const { id } = await workspace.call("POST", "channels", { name: "launch" });
  for (const body of [`${">".repeat(3000)} deep`, "**Still** here"])
    await workspace.call("POST", `channels/${id}/messages`, { body });
  await page.goto(`/w/acme/channels/${id}`);
  await expect(page.getByRole("strong")).toHaveText("Still");
  await expect(page.getByText(">>> deep")).toBeVisible();
});

test("in a long page the line being typed stays in view, and a huge list opens as markdown", async ({
  page,
  workspace,
}) => {
  async function edit(body: string) {
    const { id } = await workspace.call("POST", "pages", { title: `${body.length} characters`, body });
    await page.goto(`/w/acme/pages/${id}`);
    await page.getByRole("button", { name: "Edit", exact: true }).click();
    await expect(editor(page, "Page text")).toBeFocused();
  }
  await edit("A line\n\n".repeat(100));
  await page.keyboard.type("\nLast");
  const line = await page.getByText("Last", { exact: true }).boundingBox();
  const save = await page.getByRole("button", { name: "Save", exact: true }).boundingBox();
  expect(line && save && line.y + line.height < save.y).toBe(true);

  await edit("* one _more_ item\n".repeat(1500));
  await expect(page.getByRole("button", { name: "Show formatted" })).toBeVisible();
});

test("a link to another program survives being cut and pasted", async ({ page, workspace }) => {
  await workspace.addCards({ title: "Launch", description: "See [my notes](obsidian://open?file=plan)" });
  const box = await editDescription(page);
  for (const keys of ["Control+a", "Control+x", "Control+v"]) await page.keyboard.press(keys);
  await expect(box).toHaveText("See my notes");
  await page.keyboard.type(" too");
  expect(await saveDescription(page, workspace)).toBe("See [my notes](obsidian://open?file=plan) too");
});

for (const [look, options] of Object.entries(looks)) {
  test.describe(look, () => {
    test.use(options);
    test("the editor is accessible", async ({ page, workspace }) => {
      const { check } = inspector(page, look);
      await workspace.addCards({ title: "Launch", description: AGENTS_TEXT });
      const box = await editDescription(page);
      await box.getByText("Europe").click();
      await check("editor-table", "Europe");
      await box.getByRole("heading").click();
      await moveCaret(page, "End");
      await page.keyboard.type(" @");
      await check("editor-mention", "Maya Okafor");
      await page.getByRole("button", { name: "Cancel", exact: true }).click();

      await startComment(page);
      await page.keyboard.type("Some **words** to format");
      await page.keyboard.press("Control+Shift+ArrowLeft");
      await expect(page.getByRole("toolbar")).toBeVisible();
      await check("editor-selection", "to format");
      await page.getByRole("button", { name: "Link", exact: true }).click();
      await check("editor-link", "No link");
    });
  });
}
