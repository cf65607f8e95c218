import { expect, test } from 'vitest';

test('no two actions have one name, or the later would silently take the place of the earlier', () => {
  const names = Object.values(import.meta.glob('./**/*-actions.ts', { eager: true })).flatMap(
    Object.keys,
  );
  expect(names.length).toBeGreaterThan(50);
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});
