import { expect, test } from 'vitest';
import { cellText } from '../model/text';
import { trim } from './split';
import { run, stateOf } from './testing';

test.each([
  ['你好啊朋友', '啊', '你好朋友'],
  ['你好，啊 朋友', '啊 ', '你好，朋友'],
  ['你好 啊 朋友', '啊 ', '你好 朋友'],
  ['Well, uh, yes', 'uh, ', 'Well, yes'],
  ['so um yes', ' um', 'so yes'],
  ['so um yes', ' um ', 'so yes'],
])('trimming inside “%s” adds no space that was not there', (text, cut, left) => {
  const from = text.indexOf(cut);
  const { episode } = run(stateOf(`^${text}=A`), (state) => trim(state, from, from + cut.length));
  expect(cellText(episode.tracks, episode.rows[0].cells[0])).toBe(left);
});
