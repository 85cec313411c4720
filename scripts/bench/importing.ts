// Importing in Chromium on the built site, and through the built command: two files, a season, and a large video.
// npm run bench -- importing [FOLDER [VIDEO]] uses real files as the season and the video.
import { zipSync } from 'fflate';
import { createWriteStream, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { withApp, type App } from '../browser';
import { filesIn } from '../samples/copies';
import { madeUpLines, srtOf } from '../samples/subtitles';
import { madeUpVideo } from '../samples/video';
import { measureCommand } from './command';
import { choose, toGrid } from './importing/screen';

const scratch = mkdtempSync(join(tmpdir(), 'awase-importing-'));

/** Series of 25 episodes, whose titles differ between the languages. */
function season(episodes: number): string {
  const folder = join(scratch, String(episodes));
  mkdirSync(folder);
  for (let at = 0; at < episodes; at++) {
    const [zh, ja] = madeUpLines(at + 1);
    const [series, number] = [String.fromCharCode(65 + Math.floor(at / 25)), String((at % 25) + 1).padStart(2, '0')];
    writeFileSync(join(folder, `[Group] 面包房 ${series} [${number}].chs.srt`), srtOf(zh));
    writeFileSync(join(folder, `Bakery.${series}.S01E${number}.srt`), srtOf(ja));
  }
  return folder;
}

async function video(bytes: number): Promise<string> {
  const path = join(scratch, 'Bakery - 01.mkv');
  const tracks = madeUpLines(1).map((blocks) => ({ codec: 'S_TEXT/UTF8', zlib: true, blocks }));
  const frames = (24 * tracks[1].blocks.at(-1)!.start) / 1000;
  await pipeline(madeUpVideo(tracks, Math.ceil(bytes / frames)), createWriteStream(path));
  return path;
}

function archive(folder: string): string {
  const path = join(scratch, 'season.zip');
  writeFileSync(
    path,
    zipSync(Object.fromEntries(filesIn(folder).map((file) => [file.slice(folder.length + 1), readFileSync(file)]))),
  );
  return path;
}

async function toLibrary(app: App, paths: string[], label: string): Promise<void> {
  const button = app.page.getByRole('button', { name: /^Import \d/ });
  figures[`${label}, to the pairing table`] = await app.measure(() => choose(app, paths).then(() => button.waitFor()));
  const stored = () => app.page.getByText('Import report').waitFor();
  figures[`${label}, then to the library`] = await app.measure(() => button.click().then(stored));
}

const figures: Record<string, object> = {};
try {
  const [one, many, film] = [season(1), process.argv[2] ?? season(50), process.argv[3] ?? (await video(2 ** 30))];
  const [label, zipped] = [`${filesIn(many).length} files`, archive(many)];
  figures['Two files, to a grid that takes keys'] = await withApp((app) => toGrid(app, filesIn(one)));
  figures['1 GB MKV, to the grid'] = await withApp((app) => toGrid(app, [film]));
  await withApp((app) => toLibrary(app, [zipped], `${label} in a zip`));
  const runs = { 'two files': one, [label]: many, '400 files': season(200), '1 GB MKV': film };
  for (const [name, path] of Object.entries(runs)) figures[`awase align, ${name}`] = measureCommand('align', path);
  console.table(figures);
} finally {
  rmSync(scratch, { recursive: true });
}
