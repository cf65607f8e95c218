import { expect, test } from 'vitest';
import { nearMisses } from './near-misses';
import { nameSearch } from './search';
import { SRD_CREATURES } from './srd';

const search = nameSearch(SRD_CREATURES, nearMisses);

test.each([
  ['', 'Adult Black Dragon'],
  ['goblin', 'Goblin'],
  ['red adult', 'Adult Red Dragon'],
  ['wyvren', 'Wyvern'],
])('a search for “%s” finds the %s first', (query, name) => {
  expect(search(query)[0]?.name).toBe(name);
});
