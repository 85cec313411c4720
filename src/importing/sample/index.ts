// A short episode written for this project: a Chinese fansub, and Japanese captions that run ten seconds late.
import type { InputFile } from '../../model/input';
import japanese from './ja.srt?raw';
import chinese from './zh.ass?raw';

export const sampleFiles = (): InputFile[] => [
  { path: '[Sample] Sakamichi Bakery [01].chs.ass', blob: new Blob([chinese]) },
  { path: '[Sample] Sakamichi Bakery S01E01.ja[cc].srt', blob: new Blob([japanese]) },
];
