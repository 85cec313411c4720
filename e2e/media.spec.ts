// The fixtures are 15 s of one colour and a 440 Hz tone, made with ffmpeg's `color` and `sine` sources.
// The MP4 holds H.264 and AAC, and the WebM holds VP9 and Opus.
import { expect, test, textFile } from './harness';
import { importEpisode, pressOn, saved } from './workbench';

async function attach(page, file) {
  const opening = page.waitForEvent('filechooser');
  // A call to the page gives Playwright the time to start intercepting.
  await saved(page);
  await page.keyboard.press('Space');
  await (await opening).setFiles(file);
}

const ofVideo = (page, read) => expect.poll(() => page.locator('video').evaluate(read));

/** The first row is spoken from 10 s to 13 s. */
async function playFirstRow(page) {
  await ofVideo(page, (video) => video.readyState).toBeGreaterThan(0);
  await pressOn(page, 1, 'Space');
  await ofVideo(page, (video) => video.paused && video.currentTime).toBeGreaterThanOrEqual(13);
  await ofVideo(page, (video) => video.played.start(video.played.length - 1)).toBeCloseTo(10, 0);
  await ofVideo(page, (video) => video.ended).toBe(false);
}

for (const name of ['tone.mp4', 'tone.webm']) {
  test(`${name} plays a row, with its picture and its sound`, async ({ page }) => {
    await importEpisode(page);
    await attach(page, `e2e/fixtures/media/${name}`);
    await expect(page.locator('video')).toBeVisible();
    await playFirstRow(page);
    await ofVideo(page, (video) => !video.muted && video.webkitAudioDecodedByteCount).toBeGreaterThan(0);
    await ofVideo(page, (video) => video.webkitVideoDecodedByteCount).toBeGreaterThan(0);
    await pressOn(page, 2, 'Space');
    await expect(page.getByText('The attached file ends before this row.')).toBeVisible();
  });
}

test('a file that cannot be played says so, and one of sound alone shows no picture', async ({ page }) => {
  await importEpisode(page);
  await attach(page, textFile('film.avi', 'not a film'));
  await expect(page.getByRole('alert')).toContainText('cannot play “film.avi”');

  // Fifteen seconds of 8 kHz, 8-bit sound.
  const header = '52494646e4d4010057415645666d74201000000001000100401f0000401f00000100080064617461c0d40100';
  const buffer = Buffer.concat([Buffer.from(header, 'hex'), Buffer.alloc(120_000, 128)]);
  await attach(page, { name: 'sound.wav', mimeType: 'audio/wav', buffer });
  await playFirstRow(page);
  await expect(page.locator('video')).toBeHidden();
});
