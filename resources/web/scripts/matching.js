// Decides who matches a search. Each way gives `best` and `others`, as positions in a standing's
// rows, and a `grade` that is lower for a better match.

function positionsIn(fields) {
  const positions = new Set();
  for (const field of fields) {
    for (const position of field.positions) positions.add(position);
  }
  return positions;
}

function gradeOf(quality, kind) {
  return quality * (OTHER + 1) + kind;
}

// All the words are in one cell. If they are the whole name of a team, a class or a school, its
// members are the best matches after anyone who is called so, and those who only wished for it are
// among the others.
function matchInOneCell(standing, query) {
  const hits = [];
  for (const field of standing.fields.values()) {
    const quality = qualityOf(query, field.phrase, field.kind === NAME);
    if (quality !== NO_MATCH) hits.push({ field, quality, grade: gradeOf(quality, field.kind) });
  }
  hits.sort((first, second) => first.grade - second.grade);
  const named = hits.find((hit) => hit.quality === SAME);
  const bestHits = named ? hits.filter((hit) => hit.grade <= named.grade) : hits;
  const best = positionsIn(bestHits.map((hit) => hit.field));
  const everyone = named ? positionsIn(hits.map((hit) => hit.field)) : [];
  const others = [...everyone].filter((position) => !best.has(position));
  return { best: [...best], others, grade: hits[0]?.grade };
}

// Each word may be in another cell, as in “Ann 7B”.
function matchAcrossCells(standing, query, fits) {
  const fields = [...standing.fields.values()];
  let best = [...standing.rows.keys()];
  for (const piece of query.words) {
    const holders = positionsIn(fields.filter((field) => fits(field.phrase, piece)));
    best = best.filter((position) => holders.has(position));
  }
  return { best, others: [], grade: 0 };
}

function matchWholeNumbers(standing, query) {
  const fits = (phrase, piece) => phrase.words.some((word) => contains(word, piece));
  return matchAcrossCells(standing, query, fits);
}

// For an id that is only half typed.
function matchPartsOfNumbers(standing, query) {
  return matchAcrossCells(standing, query, (phrase, piece) => phrase.joined.includes(piece));
}

// A looser way is tried only if the stricter ones found nobody in any standing.
function findMatches(standings, query) {
  const ways = [matchInOneCell, matchWholeNumbers];
  if (query.words.length === 1) ways.push(matchPartsOfNumbers);
  for (const way of ways) {
    const matches = [];
    for (const standing of standings) {
      const { best, others, grade } = way(standing, query);
      const rowsAt = (positions) => positions.map((position) => standing.rows[position]);
      if (best.length) matches.push({ standing, grade, best: rowsAt(best), others: rowsAt(others) });
    }
    if (matches.length) return matches.sort((first, second) => first.grade - second.grade);
  }
  return [];
}
