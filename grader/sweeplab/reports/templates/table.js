"use strict";
// Sorts and filters the table of students. Few rows are in the page at once, so that a class
// of thousands stays quick.
const PAGE = 200;
const [table, search, filter, count, more] =
  ["table", "search", "filter", "count", "more"].map((id) => document.getElementById(id));
const body = table.tBodies[0];
const headers = [...table.tHead.rows[0].cells];
const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

const students = [...body.rows].map((row) => ({
  row,
  tags: row.dataset.tags.split(" "),
  text: fold(`${row.cells[0].textContent} ${row.cells[1].textContent} ${row.dataset.aliases}`),
}));
let limit = PAGE;

function show(most = limit) {
  const words = fold(search.value).split(/\s+/);
  const matching = students.filter(({ tags, text }) =>
    (!filter.value || tags.includes(filter.value)) && words.every((word) => text.includes(word)));
  body.replaceChildren(...matching.slice(0, most).map(({ row }) => row));
  count.value = `${matching.length} / ${students.length}`;
  more.hidden = matching.length <= most;
}

function sortBy(header) {
  const direction = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  const numeric = "numeric" in header.dataset;
  for (const student of students) {
    const cell = student.row.cells[header.cellIndex];
    // A missing score sorts below zero.
    student.key = numeric ? Number(cell.dataset.value || -1) : cell.textContent;
  }
  students.sort((a, b) => direction * (numeric ? a.key - b.key : collator.compare(a.key, b.key)));
  headers.forEach((each) => each.removeAttribute("aria-sort"));
  header.setAttribute("aria-sort", direction === 1 ? "ascending" : "descending");
  show();
}

headers.forEach((header) => header.addEventListener("click", () => sortBy(header)));
for (const control of [search, filter]) {
  control.addEventListener("input", () => show((limit = PAGE)));
}
more.addEventListener("click", () => show((limit += 5 * PAGE)));

let closed = [];
addEventListener("beforeprint", () => {
  closed = [...document.querySelectorAll("#look details:not([open])")];
  closed.forEach((details) => (details.open = true));
  show(Infinity);
});
addEventListener("afterprint", () => {
  closed.forEach((details) => (details.open = false));
  show();
});

document.getElementById("controls").hidden = false;
show();
body.hidden = false;
