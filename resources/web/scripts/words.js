// Compares what was typed with the text of one cell.

// How well a text matches, from the best to the worst.
const WHOLE_NAME = 0;
const WORDS_OF_NAME = 1;
const SAME = 2;
const BEGINS = 3;
const INSIDE = 4;
const NO_MATCH = 5;

// Letters that Unicode does not split into a plain letter and an accent.
const PLAIN_LETTERS = { "ł": "l", "ø": "o", "đ": "d", "ı": "i", "ß": "ss", "æ": "ae", "œ": "oe" };

// The words of a text, without letter case, accents or punctuation.
function wordsOf(text) {
  const decomposed = text.normalize("NFKD").toLowerCase();
  const unaccented = decomposed.replace(/[\u0300-\u036f'’ʼ`]/g, "");
  const plain = unaccented.replace(/[łøđıßæœ]/g, (letter) => PLAIN_LETTERS[letter]);
  return plain.match(/[\p{L}\p{N}\p{M}]+/gu) || [];
}

// Spaces count only between digits: “7 A” is “7A”, but “1 12” is not “11 2”.
function joinWords(words) {
  return words.join(" ").replace(/(\d) (?=\d)/g, "$1-").replaceAll(" ", "");
}

function phraseOf(text) {
  const words = wordsOf(text);
  return { words, joined: joinWords(words) };
}

function isDigit(letter) {
  return letter >= "0" && letter <= "9";
}

// Whether the piece stands at this position without cutting a number, as 108 would cut 1080.
function standsAt(text, piece, position) {
  const cutsBefore = isDigit(piece[0]) && isDigit(text[position - 1]);
  const cutsAfter = isDigit(piece[piece.length - 1]) && isDigit(text[position + piece.length]);
  return text.startsWith(piece, position) && !cutsBefore && !cutsAfter;
}

function equals(word, piece) {
  return word === piece;
}

function beginsWith(word, piece) {
  return standsAt(word, piece, 0);
}

function contains(text, piece) {
  let position = text.indexOf(piece);
  while (position >= 0 && !standsAt(text, piece, position)) {
    position = text.indexOf(piece, position + 1);
  }
  return position >= 0;
}

// Each piece needs a word of its own, or “Class C” would find every class.
function eachHasAWord(pieces, words, fits) {
  const unused = words.slice();
  for (const piece of pieces) {
    let position = unused.indexOf(piece);
    if (position < 0) position = unused.findIndex((word) => fits(word, piece));
    if (position < 0) return false;
    unused.splice(position, 1);
  }
  return true;
}

// The words of a name may come in any order, but class 1-2 is not class 2-1. One letter is more
// likely a class than an initial.
function qualityOf(query, phrase, isName) {
  if (query.joined === phrase.joined) return isName ? WHOLE_NAME : SAME;
  if (!query.words.every((piece) => phrase.joined.includes(piece))) return NO_MATCH;
  if (isName && query.joined.length > 1 && eachHasAWord(query.words, phrase.words, equals)) {
    return query.words.length === phrase.words.length ? WHOLE_NAME : WORDS_OF_NAME;
  }
  if (eachHasAWord(query.words, phrase.words, beginsWith)) return BEGINS;
  if (query.words.length === 1 && contains(phrase.joined, query.joined)) return INSIDE;
  return NO_MATCH;
}
