/** Nothing for a blank cell, and for words in place of a number. */
function keyOf(cell: HTMLElement | undefined): string | undefined {
  return (cell?.matches(".number") ? cell.dataset.value : cell?.textContent) || undefined;
}

/** Numbers sort by value and text by name. Cells with neither come last either way. */
function compareCells(a: HTMLElement | undefined, b: HTMLElement | undefined, direction: number): number {
  const [first, second] = [keyOf(a), keyOf(b)];
  if (!first || !second) return Number(!first) - Number(!second);
  return direction * (a?.matches(".number") ? Number(first) - Number(second) : first.localeCompare(second, "en", { numeric: true }));
}

export function sortOnClick(table: HTMLTableElement): void {
  const headings = [...table.querySelectorAll("th")];
  const sortBy = (heading: HTMLTableCellElement) => {
    const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const other of headings) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
    const cell = (row: HTMLTableRowElement) => row.cells[heading.cellIndex];
    for (const body of table.tBodies) body.append(...[...body.rows].sort((a, b) => compareCells(cell(a), cell(b), direction)));
  };
  for (const heading of headings) heading.addEventListener("click", () => sortBy(heading));
}
