export { expectAccessible, expectAccessibleInBothThemes } from './axe';
export { allPages } from './pages';
export { expect, SLOW, test } from './test';
export { readyOffline, started } from './waits';
