const plain = (text) => text.normalize("NFC").toLowerCase();
const box = document.getElementById("search");
const rows = Array.from(document.querySelectorAll(".ranking tbody tr"));
const texts = rows.map((row) => plain(Array.from(row.cells, (cell) => cell.textContent).join(" ")));
box.hidden = false;
box.addEventListener("input", () => {
  const words = plain(box.value).split(/\s+/);
  rows.forEach((row, at) => { row.hidden = !words.every((word) => texts[at].includes(word)); });
  document.getElementById("none").hidden = rows.some((row) => !row.hidden);
});
