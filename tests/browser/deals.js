// Deals made to order, with the moves that lead to the position a test needs.

const RANKS = "A23456789TJQK";
const DECKS = { "spiderette-1": "SSSS", "spiderette-2": "SSHH" };

/** The id of a column's face-up card in a fresh deal. Those beneath it count down from there. */
export const top = (column) => (column * (column + 1)) / 2 - 1;
/** The id of the stock's card that is drawn `order`th, from 0. */
export const stock = (order) => 28 + order;

/** A deal line with `cards` (by id) in place, and the rest of the deck around them. */
export function craft(variant, cards) {
  const rest = [...(DECKS[variant] ?? "SHDC")].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
  for (const face of Object.values(cards)) {
    if (!rest.includes(face)) throw new Error(`the deck has no spare ${face}`);
    rest.splice(rest.indexOf(face), 1);
  }
  return [variant, ...Array.from({ length: 52 }, (_, id) => cards[id] ?? rest.shift())].join(" ");
}

/** A deal whose seven face-up cards are `faces`. */
export const withTops = (variant, faces, more = {}) =>
  craft(variant, { ...Object.fromEntries(faces.split(" ").map((face, index) => [top(index + 1), face])), ...more });

/** Klondike with 19 cards in column 7: six face down, then King to Ace. */
export function longKlondike() {
  const run = "QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS".split(" ");
  const deal = craft("klondike-1", { [top(7)]: "KS", ...Object.fromEntries(run.map((face, order) => [stock(order), face])) });
  return { deal, moves: run.flatMap(() => ["s", "w-7"]) };
}

/** Two-suit Spiderette with up to 43 cards in column 7, built one card at a time. */
export function longSpiderette(length) {
  const columns = [1, 2, 3, 4, 5, 6, 7].map((column) => Array.from({ length: column }, (_, up) => top(column) - column + 1 + up));
  const cards = { [top(7)]: "KS" };
  const moves = [];
  let deals = 0;
  let rank = 12;
  while (columns[6].length < length) {
    const from = columns.findIndex((column, index) => index < 6 && column.length > 1);
    if (rank > 1 && from >= 0) {
      columns[6].push(columns[from].pop());
      moves.push(`${from + 1}-7`);
      rank -= 1;
    } else {
      columns.forEach((column, index) => column.push(stock(deals * 7 + index)));
      moves.push("s");
      deals += 1;
      rank = 12;
    }
    cards[columns[6].at(-1)] = RANKS[rank] + "SH"[deals % 2];
  }
  return { deal: craft("spiderette-2", cards), moves };
}
