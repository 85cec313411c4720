import { wholeCue } from './text';

export const ann = { by: 'ann', at: 1 };

/** An episode from rows such as `'你好|再见 = こんにちは'`: `|` parts cues, and a leading `?` makes the row doubtful. */
export function episodeOf(lines, fields = {}) {
  const tracks = [[], []];
  const rows = lines.map((line, index) => ({
    cells: line
      .replace(/^\?/, '')
      .split('=')
      .map((cell, side) => {
        const texts = cell
          .split('|')
          .map((text) => text.trim())
          .filter(Boolean);
        return texts.map((text, at) => {
          const start = index * 4000 + (at * 3000) / texts.length;
          const time = { start, end: start + 3000 / texts.length };
          tracks[side].push({ source: side, event: tracks[side].length, text, time, kind: 'dialogue' });
          return wholeCue(tracks, side, tracks[side].length - 1);
        });
      }),
    state: { is: 'suggested', confidence: line.startsWith('?') ? 0.5 : 0.99 },
  }));
  const sources = ['zh', 'ja'].map((language) => ({ hash: language, name: `${language}.srt` }));
  const names = { id: 'episode', series: 'Series', name: '01' };
  return { ...names, languages: ['zh', 'ja'], sources, tracks, aside: {}, clock: [], rows, ...fields };
}
