// The table on every screen: in sight, readable, and clear of the insets.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertDrawn, change, ids, picture, resize, setUp } from "./checks.js";
import { deadKlondike, longKlondike, longSpiderette } from "./deals.js";
import { closeBrowser, openApp, SIZES, winningLines } from "./harness.js";

after(closeBrowser);

const TINY_LANDSCAPE = { width: 568, height: 320 };
const EVERY_SIZE = [...Object.values(SIZES), TINY_LANDSCAPE, { width: 1180, height: 820 }, { width: 2560, height: 1080 }];

/** What is off the screen, in an inset, too small to touch, cut short, or over something else. */
function faults(app, insets = {}) {
  return app.page.evaluate(({ top = 0, right = 0, bottom = 0, left = 0 }) => {
    const boxes = (selector) =>
      [...document.querySelectorAll(selector)]
        .map((element) => ({ element, name: element.id || element.textContent || element.className, box: element.getBoundingClientRect() }))
        .filter(({ box }) => box.width);
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const cards = boxes(".card, .slot");
    const controls = boxes("#bar button, .counter:not(button), #toolbar button, .banner");
    const found = [];
    for (const { name, box } of [...cards, ...controls]) {
      const inside = box.left > left - 1 && box.top > top - 1 && box.right < innerWidth - right + 1 && box.bottom < innerHeight - bottom + 1;
      if (!inside) found.push(`${name} is outside the safe area`);
    }
    for (const { element, name, box } of boxes("#bar button, #toolbar button, #banners button")) {
      if (Math.min(box.width, box.height) < 43.5) found.push(`${name} is under 44 px`);
      if (element.scrollWidth > element.clientWidth + 1) found.push(`${name} is cut short`);
    }
    for (const control of controls) {
      const other = [...cards, ...controls].find((thing) => thing !== control && meet(thing.box, control.box));
      if (other) found.push(`${control.name} overlaps ${other.name}`);
    }
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) found.push("the page scrolls");
    return found;
  }, insets);
}

/** For each face-up card of a pile: how tall its rank is drawn, and whether rank and suit are clear of the next card. */
function indexes(app, pile) {
  return app.page.evaluate((cardIds) => {
    const card = (id) => document.querySelector(`.card[data-id="${id}"]`);
    return cardIds.map((id, place) => {
      const next = place + 1 < cardIds.length ? card(cardIds[place + 1]).getBoundingClientRect() : null;
      const suit = card(id).classList.contains("fanned") ? ".art-fan-suit" : ".index-suit";
      const [rank, pip] = [".rank", suit].map((part) => card(id).querySelector(part).getBoundingClientRect());
      const stroke = card(id).querySelector(".rank path");
      const ink = parseFloat(getComputedStyle(stroke).strokeWidth) * stroke.getScreenCTM().a;
      const clear = (box) => box.height > 0 && (!next || box.bottom <= next.top + 1 || box.right <= next.left + 1);
      return { height: rank.height + ink, clear: clear(rank) && clear(pip) };
    });
  }, ids(pile.filter(({ face }) => face)));
}

test("at every size, with the stock anywhere, everything is in sight and nothing overlaps", async (t) => {
  const { deal, moves } = winningLines("klondike-3")[0];
  const app = await openApp(t, { deal, moves: moves.slice(0, 40) });
  for (const size of EVERY_SIZE) {
    await resize(app, size);
    for (const side of ["left", "right", "bottom"]) {
      await change(app, { stock_side: side });
      assert.deepEqual(await faults(app), [], `${size.width}x${size.height}, stock ${side}`);
    }
  }
  await assertDrawn(app);
});

test("no card or control lies in an inset", async (t) => {
  const app = await openApp(t, longSpiderette(25));
  for (const size of [SIZES.phone, SIZES.landscape]) {
    for (const insets of [{ top: 48, bottom: 34 }, { left: 48 }, { right: 48 }]) {
      await resize(app, size, insets);
      assert.deepEqual(await faults(app, insets), [], `${size.width} px wide, ${JSON.stringify(insets)}`);
    }
  }
});

test("in a long column every card can be read, and every movable one picked", async (t) => {
  const app = await openApp(t);
  for (const position of [longKlondike(), longSpiderette(25), longSpiderette(29)]) {
    await setUp(app, position);
    const { table, offers } = await app.view();
    for (const size of [SIZES.small, SIZES.landscape]) {
      await resize(app, size);
      assert.deepEqual(await faults(app), []);
      for (const { height, clear } of await indexes(app, table.columns[6])) assert(clear && height >= 8, `a rank of ${height} px`);
      const cards = await picture(app);
      for (const { card, count } of offers.filter(({ from }) => from === "7")) {
        await app.tap({ x: cards[card].x + 20, y: cards[card].y + 5 });
        assert.match((await app.announced()).at(-1), count > 1 ? new RegExp(` and ${count - 1} more picked up`) : /s picked up/);
        const tops = await picture(app).then((spread) => ids(table.columns[6].slice(6)).map((id) => spread[id].y));
        assert(tops.slice(1).every((y, place) => y - tops[place] >= 7), `spreading hides a card: ${tops}`);
        await app.page.keyboard.press("Escape");
      }
    }
  }
});

test("a column of 43 stays on the smallest screens, and spreads under the finger", async (t) => {
  const app = await openApp(t, longSpiderette(43));
  const column = ids((await app.view()).table.columns[6]);
  for (const size of [SIZES.tiny, TINY_LANDSCAPE]) {
    await resize(app, size);
    assert.deepEqual(await faults(app), []);
    for (const place of [10, 20, 39]) {
      const { x, y } = await app.box(column[place]);
      await app.pointer("down", { x: x + 10, y: y + 2 }, 400);
      const cards = await picture(app);
      const [from, to] = [cards[column[place]].y, cards[column[place + 1]].y];
      assert(to - from >= 24 && from <= y + 2 && to > y + 2, `card ${place} shows from ${from} to ${to}, with the finger at ${y + 2}`);
      await assertDrawn(app);
      await app.pointer("up");
      await app.page.keyboard.press("Escape");
    }
  }
});

test("strips grow to 44 px, and face-down cards are squeezed first", async (t) => {
  const { deal, moves } = longKlondike();
  const app = await openApp(t, { deal, moves: moves.slice(0, 4) });
  const strips = async () => {
    const cards = await picture(app);
    const tops = ids((await app.view()).table.columns[6]).map((id) => cards[id].y);
    return { down: (tops[6] - tops[0]) / 6, up: tops[7] - tops[6] };
  };
  const short = await strips();
  await setUp(app, { deal, moves: moves.slice(0, 22) });
  const long = await strips();
  assert.deepEqual([short.up, long.up], [44, 44]);
  assert(long.down < short.down);
});

test("at 360 px every covered card shows its suit and a rank of 14 px, in the fan too", async (t) => {
  const { deal, moves } = winningLines("klondike-3")[0];
  const app = await openApp(t, { deal, moves: moves.slice(0, 40), size: SIZES.small });
  while ((await app.view()).table.fan < 3) await app.play("s");
  const { columns, waste } = (await app.view()).table;
  for (const pile of [...columns, waste.slice(-3)]) {
    for (const { height, clear } of await indexes(app, pile)) assert(clear && height >= 14, `a rank of ${height} px`);
  }
});

test("text at 200% fits, with a banner up", async (t) => {
  const app = await openApp(t, deadKlondike());
  assert.equal(await app.page.locator(".banner").count(), 1);
  const label = () => app.page.locator("#undo span").evaluate((span) => span.getBoundingClientRect().height);
  const usual = await label();
  await app.page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  assert(Math.abs((await label()) / usual - 2) < 0.1);
  for (const position of [null, longSpiderette(25)]) {
    if (position) await setUp(app, position);
    for (const size of [SIZES.tiny, SIZES.phone, SIZES.landscape]) {
      await resize(app, size);
      assert.deepEqual(await faults(app), [], `${size.width} px wide`);
    }
  }
});

test("on a desktop the tools share the bar, at any width and text size", async (t) => {
  const app = await openApp(t, { ...longSpiderette(25), touch: false, size: SIZES.desktop, settings: { live_verdict: true } });
  for (const text of ["100%", "200%"]) {
    await app.page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), text);
    for (const width of [1440, 960, 700]) {
      await resize(app, { width, height: 700 });
      assert.deepEqual(await faults(app), [], `${width} px wide, text at ${text}`);
    }
  }
});
