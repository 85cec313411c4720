import type { App } from '../../browser';

export const choose = ({ page }: App, paths: string[]) => page.getByLabel('Choose files').setInputFiles(paths);

/** Timed in the page, from the input's event to the frame in which the grid has the focus. */
const FOCUSED_GRID = `window.opened = new Promise((resolve) => addEventListener('change', ({ timeStamp }) => {
  const look = () => document.activeElement.role === 'grid' ? resolve(performance.now() - timeStamp) : requestAnimationFrame(look);
  look();
}, true)); 0`;

export async function toGrid(app: App, paths: string[]): Promise<object> {
  // As long as the quickest annotator takes to find the files.
  await app.page.waitForTimeout(1500);
  await app.page.evaluate(FOCUSED_GRID);
  const { megabytes } = await app.measure(() => choose(app, paths).then(() => app.page.evaluate('window.opened')));
  return { seconds: Math.round(await app.page.evaluate<number>('window.opened')) / 1000, megabytes };
}
