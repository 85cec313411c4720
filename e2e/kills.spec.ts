import { expect, test } from './harness';
import { killTrial, WORKS } from './kill-trial';

for (const [name, work] of Object.entries(WORKS)) {
  test(`a browser killed during ${name} keeps all that it showed as stored`, async ({ site }) => {
    const { shown, stored } = await killTrial(site.url, work, 1);
    expect(stored).toBeGreaterThanOrEqual(shown);
  });
}
