import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COMMANDS, GROUPS } from '../commands';
import { keyCap } from '../../kit/keyname';

const PAGES = { en: 'annotating.md', zh: 'annotating.zh.md', ja: 'annotating.ja.md' };

const spelled = (keys) => keys.map((key) => `\`${keyCap(key, 'Linux')}\``).join(' ');

test.each(Object.entries(PAGES))('the %s manual lists every command with its keys', (locale, page) => {
  const manual = readFileSync(`docs/${page}`, 'utf8');
  const listed = manual
    .slice(manual.indexOf('\n### '))
    .match(/^### .*|^\|.*(?!\n\| -)$/gm)
    .filter((line) => !line.startsWith('| -'));
  const wanted = GROUPS.flatMap(({ title, ids }) => [
    `### ${title[locale]}`,
    ...ids.map((id) => `| ${COMMANDS[id].label[locale]} | ${spelled(COMMANDS[id].keys) || '–'} |`),
  ]);
  expect(listed.map((line) => line.replace(/ +/g, ' '))).toEqual(wanted);
});
