export { expectAccessible } from './axe';
export { allPages } from './pages';
export { expect, test } from './test';
export { readyOffline, started } from './waits';
