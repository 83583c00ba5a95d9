/** Rewrites what Word, Excel and Google Docs put on the clipboard as the plain HTML that it stands for. */
export function tidyOfficeHtml(html: string): string {
  // What was copied in an editor needs nothing, and bare table cells would not survive the parser.
  if (html.includes("data-pm-slice") || /^(<meta[^>]*>)*\s*<t[rdhb]/i.test(html)) return html;
  const { body } = new DOMParser().parseFromString(html, "text/html");
  gatherWordLists(body);
  unwrapLoneCell(body);
  for (const task of body.querySelectorAll<HTMLElement>("li[aria-checked]"))
    task.dataset.checked = String(task.ariaChecked);
  return body.ownerDocument.documentElement.outerHTML;
}

/** Word writes an item as a paragraph that starts with its bullet or number, and names its depth in a style. */
function gatherWordLists(body: HTMLElement): void {
  let lists: HTMLElement[] = [];
  for (const paragraph of body.querySelectorAll("p[style*='mso-list']")) {
    const depth = Number(/level(\d)/.exec(paragraph.getAttribute("style") ?? "")?.[1]);
    const marker = paragraph.querySelector("[style*='mso-list']");
    if (!depth || !marker) continue;
    const tag = /^\w+[.)]/.test(marker.textContent.trim()) ? "ol" : "ul";
    marker.remove();

    lists = paragraph.previousElementSibling === lists[0] ? lists.slice(0, depth) : [];
    if (lists[depth - 1] && lists[depth - 1]?.localName !== tag) lists.pop();
    if (lists.length < depth) {
      const list = body.ownerDocument.createElement(tag);
      const outerItem = lists.at(-1)?.lastElementChild;
      if (outerItem) outerItem.append(list);
      else paragraph.before(list);
      lists.push(list);
    }
    lists.at(-1)?.appendChild(body.ownerDocument.createElement("li")).append(paragraph);
  }
}

/** One cell of a spreadsheet is meant as its text. */
function unwrapLoneCell(body: HTMLElement): void {
  const [cell, another] = body.querySelectorAll("td, th");
  if (cell && !another) cell.closest("table")?.replaceWith(...cell.childNodes);
}
