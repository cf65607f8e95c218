import { expect, test } from 'vitest';
import { stem, unusedName } from './names';

test.each([
  ['Marine', [], 'Marine', 'Marine'],
  ['Marine', ['Marine', 'Marine 2'], 'Marine 3', 'Marine'],
  ['Cruzado 2', ['Cruzado 2'], 'Cruzado 2 2', 'Cruzado'],
  ['R2', ['R2'], 'R2 2', 'R2'],
])('a new %s among %j is called %s, and is still a %s', (name, taken, called, kind) => {
  expect(unusedName(name, new Set(taken))).toBe(called);
  expect(stem(called)).toBe(kind);
});
