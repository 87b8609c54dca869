// Makes each list whole and one table for paper, so that its header stands only atop each sheet.

// Each has the body of a later block, and the table that it goes back to.
const movedBodies = [];

function joinBlocks() {
  for (const first of document.querySelectorAll(".block:not(.block + .block)")) {
    let next = first.nextElementSibling;
    for (; next?.matches(".block"); next = next.nextElementSibling) {
      const table = next.firstElementChild;
      movedBodies.push({ body: table.tBodies[0], table });
      first.firstElementChild.append(table.tBodies[0]);
      next.hidden = true;
    }
  }
}

function partBlocks() {
  for (const { body, table } of movedBodies.splice(0)) {
    table.append(body);
    table.parentElement.hidden = false;
  }
}

// A browser may announce one printing twice.
addEventListener("beforeprint", () => {
  partBlocks();
  for (const list of matchesArea.children) finishList(list);
  joinBlocks();
});
addEventListener("afterprint", partBlocks);
