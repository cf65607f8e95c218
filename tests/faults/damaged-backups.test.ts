import { expect, test } from '@playwright/test';
import { playDamagedBackups } from '../support/damaged-backups';

test('2,000 damaged backups are each refused, or can be shown and played at every step', async () => {
  const accepted = await playDamagedBackups(2000);
  expect(accepted).toBeGreaterThan(200);
  expect(accepted).toBeLessThan(1000);
});
