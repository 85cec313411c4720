// What comes with subtitles in a folder or an archive, and is passed over without a word. Chosen by itself, such a
// file is read like any other, and refused with its cause.
const EXTENSIONS =
  'ttf ttc otf otc woff woff2 fon jpg jpeg png gif bmp webp ico psd mp4 m4v avi mov wmv flv webm m2ts ts rmvb ' +
  'mka flac mp3 aac m4a wav ogg opus ac3 cue log nfo sfv md5 torrent url lnk ini db exe dll css js';

/** Notes that come with a release, and data that downloaders and tools leave. Any other JSON may be subtitles. */
const NOTES =
  'readme read_me license licence copying changelog font fonts 说明 說明 使用说明 使用說明 字体 字體 字体说明 字体列表';
const DATA = '*.info *.live_chat info package package-lock tsconfig manifest metadata config';

const NAMES = [
  ...EXTENSIONS.split(' ').map((end) => `*.${end}`),
  ...NOTES.split(' ').flatMap((name) => [`${name}.txt`, `${name}.md`]),
  ...DATA.split(' ').map((name) => `${name}.json`),
];

/** As wildcards, which 7-Zip takes too. They match a file's name or a folder's, in either case. */
export const CLUTTER = [
  '__MACOSX',
  '._*',
  '.DS_Store',
  '.git',
  '.gitignore',
  '.gitattributes',
  'README',
  'LICENSE',
  ...NAMES,
];

const NAME = new RegExp(`^(${CLUTTER.join('|').replaceAll('.', '\\.').replaceAll('*', '.*')})$`, 'is');

export const isClutter = (path: string): boolean => path.split('/').some((name) => NAME.test(name));
