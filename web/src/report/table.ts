/** Numbers sort by value and text by name. Blank cells come last either way. */
function compareCells(a: HTMLElement | undefined, b: HTMLElement | undefined, direction: number): number {
  if (!a?.textContent || !b?.textContent) return Number(!a?.textContent) - Number(!b?.textContent);
  if (a.dataset.value && b.dataset.value) return direction * (Number(a.dataset.value) - Number(b.dataset.value));
  return direction * a.textContent.localeCompare(b.textContent, "en", { numeric: true });
}

export function sortOnClick(table: HTMLTableElement): void {
  const headings = [...table.querySelectorAll("th")];
  const sortBy = (heading: HTMLTableCellElement) => {
    const direction = heading.ariaSort === "ascending" ? -1 : 1;
    for (const other of headings) other.ariaSort = null;
    heading.ariaSort = direction > 0 ? "ascending" : "descending";
    const cell = (row: HTMLTableRowElement) => row.cells[heading.cellIndex];
    for (const body of table.tBodies) body.append(...[...body.rows].sort((a, b) => compareCells(cell(a), cell(b), direction)));
  };
  for (const heading of headings) heading.addEventListener("click", () => sortBy(heading));
}
