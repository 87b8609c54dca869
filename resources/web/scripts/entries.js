// Reads the page's tables once. A text that many share, such as a school, is kept only once.

// What a text is to an entrant, from the most telling to the least.
const NAME = 0;
const TEAM = 1;
const GROUP = 2;
const OTHER = 3;

// The entrants of one standing, and the texts that they can be found by.
class Standing {
  constructor(element) {
    this.name = element.dataset.name;
    // Each is the row that has an entrant's address as its id.
    this.rows = Array.from(element.querySelectorAll("tr[id]"));
    // A field is a text, its kind, and the positions in `rows` of those who have it.
    this.fields = new Map();
    this.rows.forEach((row, position) => this.readRow(row, position));
  }

  readRow(row, position) {
    const table = row.parentElement.parentElement;
    this.add(GROUP, table.getAttribute("data-group"), position);
    for (const team of teamsOf(row)) this.add(TEAM, team, position);
    for (let cell = row.firstElementChild; cell; cell = cell.nextElementSibling) {
      this.readCell(cell, position);
    }
  }

  readCell(cell, position) {
    const classes = cell.className.split(" ");
    if (classes.includes("who") || classes.includes("id")) {
      this.add(NAME, cell.textContent, position);
    } else if (classes.includes("group") || classes.includes("band")) {
      for (const text of groupSpellings(cell)) this.add(GROUP, text, position);
    } else if (!classes.includes("n") && !classes.includes("counted")) {
      this.add(OTHER, cell.textContent, position);
    }
  }

  add(kind, text, position) {
    if (!text) return;
    const key = kind + text;
    if (!this.fields.has(key)) this.fields.set(key, { kind, phrase: phraseOf(text), positions: [] });
    this.fields.get(key).positions.push(position);
  }
}

function teamsOf(row) {
  return row.getAttribute("data-team")?.split("\n") ?? [];
}

function titleOf(cell) {
  return cell.closest("table").tHead.rows[0].cells[cell.cellIndex].textContent;
}

// A class that is a bare number is also found as “class 3”, and as “3반”.
function groupSpellings(cell) {
  const text = cell.textContent;
  if (!/^\d+$/.test(text)) return [text];
  const title = titleOf(cell);
  return [`${title} ${text}`, `${text}${title}`, text];
}
