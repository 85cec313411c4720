// What the names of styles and files hint at. The text has the last word.
import { languageTagged, PROFILES } from '../languages/profiles';
import type { CueKind } from '../model/cue';

const TAG = `(?:${PROFILES.flatMap(({ code, tags }) => [code, ...tags]).join('|')})`;
const SONG = '(?:op|ed|oped|ins?|im|tm)';

/** A word of a name, which may have a language's tag stuck to either end: `OPJP`, `ZWBT`. */
const word = (words: string): RegExp => new RegExp(`(?:^| )${TAG}?(?:${words})s?${TAG}?(?: |$)`);

/** In order of precedence: `ED-staff` holds credits. Pinyin and its initials are as common as English. */
const KINDS: readonly (readonly [CueKind, RegExp, RegExp])[] = [
  [
    'reading',
    word('ruby|rubi|furi|furigana|yomi|romaji|romanji|roma|rom|pinyin|zhuyin|zy'),
    /注音|假名|ルビ|ふりがな|振り仮名|[罗羅][马馬]|ローマ字|拼音/,
  ],
  [
    'credit',
    word('staff|credit|logo|info|copyright|disclaimer|warning|jinggao|mianze|zhizuo|zzry'),
    /[制製]作|版[权權]|免[责責]|警[告示]|[声聲]明|名[单單]|字幕[组組]|スタッフ/,
  ],
  [
    'note',
    word('note|notice|remark|neta|tucao|comment|cmt|tip|annotation|zhushi|zhu|zs|pz|tn'),
    /[注註][释釋解釈]|[备備译譯訳批标標][注註]|^[注註]$|[说說]明|科普|吐槽/,
  ],
  [
    'sign',
    word(
      'sign|signboard|board|location|screentext|title|titel|eptitle|screen|onscreen|scr|typeset|typesetting|ts|gamen|eyecatch|biaoti|bt|pingmu|pmz|zj',
    ),
    /[标標][题題]|[屏萤螢][幕字]|[画畫]面|招牌|[地人]名|看板|[标標][识識]|タイトル|テロップ/,
  ],
  ['lyric', word(`${SONG}[cj]?|opening|ending|insert|song|lyric|karaoke|kara|geci|theme|music`), /歌|片[头頭尾]|插曲/],
];

/** `Dial_JP2 UP` gives `dial jp 2 up`. */
const spaced = (name: string): string =>
  (
    name
      .normalize('NFKC')
      .slice(0, 100)
      .match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|[^ -~]+/g) ?? []
  )
    .join(' ')
    .toLowerCase();

export function kindNamed(style: string): CueKind | undefined {
  // `OPjp` parts wrongly at its change of case, so the name is tried both ways.
  const words = `${spaced(style)} ${spaced(style.toLowerCase())}`;
  return KINDS.find(([, latin, han]) => latin.test(words) || han.test(style))?.[0];
}

/** Whether the name is one that groups give to a second, simultaneous speaker. */
export const namesSecondSpeaker = (style: string): boolean =>
  /(?:top|up|alt)(?: |$)|\D 2$|[顶頂]|上方/.test(spaced(style));

export function languageOfStyleName(style: string): string | undefined {
  const words = spaced(style)
    .replace(new RegExp(`\\b${SONG}(?=${TAG}\\b)|(?<=\\b${TAG})(?:${SONG}|db|up)\\b`, 'g'), '')
    .split(' ');
  const isTag = (tag: string): boolean => (/^[a-z]/.test(tag) ? words.includes(tag) : style.includes(tag));
  return PROFILES.find(({ code, tags }) => [code, ...tags].some(isTag))?.code;
}

/** The tag before the extension, as in `film.de.srt`, `film_pt-BR.txt` or `film.en.sdh.srt`. */
export function languageOfFileName(name: string): string | undefined {
  const tag = /(?:^|[/._[(-])([a-z]{2,8})(?:-[A-Z][A-Za-z]{1,3})?(?:[.[](?:sdh|cc|hi|forced))?[\])]?\.\w+$/i.exec(
    name.slice(-60),
  )?.[1];
  // `Let.It.Be.srt` is not in Belarusian.
  return tag && !/^[A-Z][a-z]{1,2}$/.test(tag) ? languageTagged(tag.toLowerCase()) : undefined;
}
