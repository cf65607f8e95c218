import { describe, expect, test } from 'vitest';
import { DRAGON, Play, stats } from '../../../../../tests/support/play';
import { sampled } from '../../../../../tests/support/random-battles';
import { actors, asAdded } from '../../lookup';
import { figures } from '../figures';
import { layOutChart } from './layout';
import { chartLines } from './marks';

const WALKER = stats({ fly: 0 });
const PHONE = { width: 370, height: 141 };
const SIZES = [PHONE, { width: 270, height: 120 }, { width: 370, height: 420 }];

const figuresOf = ({ battle }) =>
  figures(battle, asAdded({ ...battle.ships, ...battle.creatures }), actors(battle.scene), {
    ...battle.scene.rules,
    units: 'imperial',
  });
const chart = (play, size = PHONE, units = 'imperial') => layOutChart(figuresOf(play), size, units);
const pieces = (play, is, size = PHONE) => chart(play, size).pieces.filter((one) => one.is === is);
const labels = (play, size = PHONE) => pieces(play, 'label', size).map(({ text }) => text);
const at = (play, id) => pieces(play, 'token').find(({ key }) => key === id);

const flyersAt = (...altitudes) =>
  altitudes.reduce((play, feet, n) => play.creature(`f${n}`, stats(), feet), new Play());
const crowd = (name, count, given, where) => ({
  type: 'addCreatures',
  creatures: Array.from({ length: count }, (_, n) => ({ id: name + n, name, stats: given })),
  ...where,
});

/** Each pair that overlaps, and each piece that is not wholly between the scale and the edges. */
function collisions({ pieces, axis, ground }, { width }) {
  const boxes = pieces.map(({ key, x, y, width, height }) => ({
    key,
    ...{ left: x - width / 2, right: x + width / 2, top: y - height / 2, foot: y + height / 2 },
  }));
  return boxes.flatMap((a, n) => [
    ...(a.left >= axis && a.right <= width && a.top >= 0 && a.foot <= ground + 0.1 ? [] : [a.key]),
    ...boxes
      .slice(0, n)
      .filter((b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.1)
      .filter((b) => Math.min(a.foot, b.foot) - Math.max(a.top, b.top) > 0.1)
      .map((b) => `${a.key} on ${b.key}`),
  ]);
}

/** How many a reader would count: tokens, crowds, those aboard and those left out. */
function heads({ pieces }) {
  const count = ({ is, text }) => {
    if (is !== 'label') return Number(is === 'token');
    const [, crowd, more, aboard] = /×(\d+)$|^\+(\d+)$|(\d+) aboard$/.exec(text) ?? [];
    return crowd ? crowd - 1 : Number(more ?? aboard ?? 0);
  };
  return pieces.reduce((sum, piece) => sum + count(piece), 0);
}

describe('the scale', () => {
  test.each([
    [[740, 800, 880], 'imperial', ['900 ft', '800'], true],
    [[500, 500], 'imperial', ['550 ft', '500', '450'], true],
    [[60, 900], 'imperial', ['750 ft', '500', '250'], false],
    [[30], 'imperial', ['100 ft', '75', '50', '25'], false],
    [[0], 'imperial', ['100 ft', '75', '50', '25'], false],
    [[1000, 1200], 'metric', ['350 m', '325', '300'], true],
  ])('flyers at %j, in %s, have ticks at %j; a break: %s', (altitudes, units, texts, isBroken) => {
    const { ticks, broken } = chart(flyersAt(...altitudes), PHONE, units);
    expect(ticks.map(({ text }) => text)).toEqual(texts);
    expect(broken !== null).toBe(isBroken);
  });

  test('heights are to scale, and one on the ground stands on it without spoiling the zoom', () => {
    const play = flyersAt(700, 800, 1000, 0);
    const [low, middle, high, grounded] = ['f0', 'f1', 'f2', 'f3'].map((id) => at(play, id));
    expect(middle.y - high.y).toBeCloseTo(2 * (low.y - middle.y));
    expect(chart(play).ticks.find(({ text }) => text === '800').y).toBeCloseTo(middle.y);
    expect(grounded.y + grounded.height / 2).toBe(chart(play).ground);
    expect(chart(play).broken).not.toBeNull();
  });
});

test('those aboard are a count under their ship, and a rider is beside its mount', () => {
  const play = new Play()
    .ship('ship', 'Wright', 800)
    .do(crowd('Marine', 6, WALKER, { aboard: 'ship' }))
    .creature('roc', DRAGON, 900)
    .creature('hero', WALKER)
    .do({ type: 'ride', creature: 'hero', mount: 'roc' });
  expect(pieces(play, 'token').map(({ key }) => key)).toEqual(['ship', 'roc', 'hero']);
  expect(labels(play)).toEqual(['Wright · 6 aboard']);
  expect(at(play, 'hero')).toMatchObject({ x: at(play, 'roc').x + 28, y: at(play, 'roc').y });
});

test('six who fall together have one plumb line, down to the ground, and one label', () => {
  const play = new Play().do(crowd('Marine', 6, WALKER, { altitude: 1200 }));
  const [plumb, ...others] = pieces(play, 'plumb');
  expect(others).toEqual([]);
  expect(plumb.x).toBe(at(play, 'Marine0').x);
  expect(plumb.y + plumb.height / 2).toBeCloseTo(chart(play).ground);
  expect(labels(play)).toEqual(['×6', 'lands in 2 turns']);
});

test('a fall onto a deck hangs over that ship', () => {
  const play = new Play()
    .ship('ship', 'Wright', 500)
    .creature('owl', stats(), 700)
    .creature('hero', WALKER, 900)
    .do({ type: 'fallOnto', creature: 'hero', onto: 'ship' });
  const [[plumb], ship] = [pieces(play, 'plumb'), at(play, 'ship')];
  expect(plumb.x).toBe(ship.x);
  expect(plumb.y + plumb.height / 2).toBeCloseTo(ship.y - ship.height / 2);
});

test('a large chart names everyone, and a new turn moves nobody', () => {
  const play = flyersAt(300, 300, 320);
  expect(labels(play, SIZES[2])).toEqual(['f0', 'f1', 'f2']);
  const places = () => pieces(play.next(), 'token').map(({ key, x, y }) => [key, x, y]);
  expect(places()).toEqual(places());
});

test.each([
  ['2 at one height', () => flyersAt(500, 500)],
  ['60 at one height', () => flyersAt(...Array(60).fill(500))],
  ['60 at 60 heights', () => flyersAt(...Array.from({ length: 60 }, (_, n) => n * 35))],
  [
    '60 who fall from 60 heights',
    () =>
      Array.from({ length: 60 }).reduce(
        (play, _, n) => play.creature(`w${n}`, WALKER, 100 + n * 50),
        new Play(),
      ),
  ],
])('with %s, nothing collides, all are counted and the one acting is drawn', (_, start) => {
  const play = start();
  const ids = Object.keys(play.creatures);
  play.do({ type: 'takeTurn', id: ids.at(-1) });
  for (const size of SIZES) {
    const drawn = chart(play, size);
    expect(collisions(drawn, size)).toEqual([]);
    expect(heads(drawn)).toBe(ids.length);
    expect(drawn.pieces.filter(({ acting }) => acting)).toHaveLength(1);
  }
});

test('in any battle, at any size, nothing collides and nobody goes uncounted', () => {
  const battles = sampled(23).map(({ after }) => ({ battle: after }));
  for (const play of battles) {
    for (const size of SIZES) {
      const drawn = chart(play, size);
      expect(collisions(drawn, size)).toEqual([]);
      expect(heads(drawn)).toBe(figuresOf(play).length);
    }
  }
  expect(battles.length).toBeGreaterThan(200);
});

test('the chart in words goes from the top down', () => {
  const play = new Play()
    .ship('ship', 'Wright', 800)
    .do(crowd('Marine', 2, WALKER, { aboard: 'ship' }))
    .creature('Aria', WALKER, 1200);
  expect(
    chartLines(figuresOf(play), 'imperial').map(({ altitude, text }) => `${altitude}: ${text}`),
  ).toEqual([
    '1,200 ft: Aria lands in 2 turns',
    '800 ft: Wright',
    '800 ft: Marine ×2 aboard Wright',
  ]);
});
