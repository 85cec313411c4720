// Signs and readings in a style whose name says nothing, told by how they are drawn and timed.
import { groupsOf, median, shareOf } from '../../base/collections';
import { isOnlyKana, READING_SIZE } from '../../formats/subtitles/small-kana';
import { HAN } from '../../languages/han';
import { byStart, duration, isPlaced, tidySpaces, type Draft } from '../draft';
import { DraftsByTime } from '../timeline';
import { FRAME } from './repeats';
import { MUSIC } from './symbols';

const usualSize = (drafts: readonly Draft[]): number | undefined =>
  median(drafts.map(({ look }) => look.size!).filter((size) => size >= 0));

/** Takes off a row of small kana, or small kana straight after a kanji, where the rest has kanji to be read. */
function dropSmallKana(draft: Draft): void {
  const small = draft.look.smallKana!.flatMap((run) => tidySpaces(run).split('\n'));
  const isReadingRow = (row: string): boolean =>
    isOnlyKana(row) && small.some((run) => row.includes(run)) && row.length <= small.join(' ').length;
  const rows = draft.text.split('\n');
  let text = rows.filter((row) => !isReadingRow(row)).join('\n');
  for (const run of small.filter((one) => !rows.some((row) => isReadingRow(row) && row.includes(one))))
    text = text.replace(new RegExp(`(?<=\\p{sc=Han})${run}`, 'u'), '');
  if (HAN.test(text)) draft.text = text;
}

/** Kana at about half the size of the text that has kanji. */
export function smallReadings(drafts: readonly Draft[]): Draft[] {
  const japanese = drafts.filter(({ language }) => language === 'ja');
  for (const draft of japanese) if (draft.look.smallKana && !draft.kept) dropSmallKana(draft);
  const largest = japanese.reduce((most, { look }) => Math.max(most, look.size ?? Infinity), 0);
  if (!japanese.some(({ look }) => look.size! <= largest * READING_SIZE)) return [];
  const lines = japanese.filter(({ text }) => HAN.test(text));
  const usual = usualSize(lines);
  // Where only the readings have a size, they are smaller than the player's own.
  const small = japanese.filter(
    ({ text, look }) => look.size! <= (usual ?? Infinity) * READING_SIZE && isOnlyKana(text),
  );
  const timeline = new DraftsByTime(lines);
  return small.filter(
    (draft) =>
      (usual && isPlaced(draft)) || timeline.hasTwin(draft, ({ look }) => (look.size ?? Infinity) > draft.look.size!),
  );
}

interface Scene {
  readonly size?: number;
  /** The same file shows a translation at the same time, and no other line of its language could own it. */
  isTranslated(draft: Draft): boolean;
  /** It has none, though most lines of its language do. */
  isAlone(draft: Draft): boolean;
  isInLoneStyle(draft: Draft): boolean;
  /** How many lines of its language come and go while it stays up. */
  outlasts(draft: Draft): number;
  /** It is one of several that take each other's place, as the lines of a song or a speech do. */
  isInRun(draft: Draft): boolean;
}

/** A line with this much weight of evidence is a sign. */
const SIGN = 3;
/** What nearly all of a language's lines have is its house style: broadcast captions place every row. */
const HOUSE_STYLE = 0.85;

type Evidence = readonly (readonly [weight: number, test: (draft: Draft, scene: Scene) => unknown])[];

const PLACEMENT: Evidence = [
  [1, isPlaced],
  [3, (draft) => draft.look.row === 'middle' && !isPlaced(draft)],
  [2, ({ look }) => look.y! > 0.16 && look.y! < 0.8],
  [2, ({ look }) => look.y! > 0.25 && look.y! < 0.65],
  [1, ({ look }) => Math.abs(look.x! - 0.5) > 0.2],
];

const MANNER: Evidence = [
  [2, ({ look }) => look.typeset],
  [1, ({ look }) => look.ownFont],
  [1, ({ look }) => look.fades],
  [1, ({ look }, { size }) => Math.abs(look.size! / size! - 1) > 0.15],
  [2, (draft) => isPlaced(draft) && duration(draft) <= FRAME],
  [2, ({ text }) => /^第.{1,4}[话話集章回幕](?:\s|$)/.test(text)],
  [1, (draft, scene) => scene.isAlone(draft)],
  [1, (draft, scene) => scene.isInLoneStyle(draft)],
  [
    2,
    (draft, scene) =>
      duration(draft) >= 5000 && duration(draft) / draft.text.length > 400 && scene.outlasts(draft) >= 2,
  ],
  [2, (draft, scene) => duration(draft) >= 11_000 && scene.outlasts(draft) >= 3],
  [1, (draft, scene) => duration(draft) >= 5000 && draft.look.row === 'top' && scene.outlasts(draft) >= 2],
];

/** Most lines show none of the evidence above, and this is a quicker way to find that out. */
function isOrdinary(draft: Draft, scene: Scene): boolean {
  const { x, row, typeset, ownFont, fades, size } = draft.look;
  if (x !== undefined || row || typeset || ownFont || fades || size !== scene.size) return false;
  return duration(draft) < 5000 && draft.text[0] !== '第' && !scene.isAlone(draft);
}

export function drawnSigns(drafts: readonly Draft[]): Draft[] {
  const spoken = drafts.filter(({ kind }) => kind === 'dialogue');
  const timeline = new DraftsByTime(spoken);
  return groupsOf(spoken, ({ language }) => language).flatMap((track) => {
    const scene = sceneOf(track, timeline, track.length < spoken.length);
    // An animation may have more events than all the speech.
    const isSteady = (at: number): boolean => duration(track[at]) > FRAME;
    const steady = [...track.keys()].filter(isSteady);
    const isUsual = (test: (at: number) => unknown): boolean => shareOf(steady, test) >= HOUSE_STYLE;
    const isPlain = steady.length >= 3 && !isUsual((at) => track[at].look.typeset);
    const inRows = isUsual((at) => isPlaced(track[at]) && !track[at].look.typeset) && track.length >= spoken.length / 4;
    const unusual = [...track.keys()].filter((at) => !isOrdinary(track[at], scene));
    const weights = track.map(() => 0);
    for (const [weight, test] of inRows ? MANNER : [...PLACEMENT, ...MANNER]) {
      const found: number[] = [];
      for (const at of unusual) if (test(track[at], scene)) found.push(at);
      if (isPlain && found.filter(isSteady).length >= steady.length * HOUSE_STYLE) continue;
      for (const at of found) weights[at] += weight;
    }
    // Speech is moved aside for a sign in both languages at once; a sign is seldom typed out in its own language.
    const doubt = (draft: Draft): number =>
      (scene.isTranslated(draft) ? 2 : 0) + (scene.isInRun(draft) ? 2 : 0) + (draft.text.search(MUSIC) === 0 ? 3 : 0);
    const signs = new Set(track.filter((draft, at) => weights[at] >= SIGN && weights[at] >= SIGN + doubt(draft)));
    if (!signs.size) return [];
    return groupsOf(track, ({ style }) => style).flatMap((own) => {
      const isSignStyle = shareOf(own, (draft) => signs.has(draft)) >= 0.7 && own.length < track.length / 2;
      return own.filter((draft) => signs.has(draft) || (isSignStyle && (isPlaced(draft) || scene.isAlone(draft))));
    });
  });
}

const RUN = 3;

function inRuns(track: readonly Draft[]): Set<Draft> {
  const placeOf = ({ style, look }: Draft): string => `${style.name} ${look.row} ${look.x} ${look.y}`;
  const readable = track.filter(
    (draft) => duration(draft) >= 1000 && draft.text.length >= 4 && !draft.text.includes('\n'),
  );
  const runs = groupsOf(readable, placeOf).flatMap((own) => {
    let [run, end] = [0, -Infinity];
    return groupsOf(own.sort(byStart), ({ time }) => {
      if (time.start < end - 100 || time.start > end + 1500) run++;
      end = time.end;
      return run;
    });
  });
  return new Set(runs.filter((run) => run.length >= RUN).flat());
}

function sceneOf(track: readonly Draft[], timeline: DraftsByTime, hasOthers: boolean): Scene {
  const { language } = track[0];
  const translated = new Set(
    hasOthers ? track.filter((draft) => timeline.hasTwin(draft, (twin) => twin.language !== language)) : [],
  );
  const flowing = track.filter((draft) => !isPlaced(draft));
  const isBilingual = shareOf(flowing, (draft) => translated.has(draft)) > 0.7;
  const styles = groupsOf(track, ({ style }) => style);
  const lone = new Set(
    styles.flatMap((own) => (isBilingual && !own.some((draft) => translated.has(draft)) ? own[0].style : [])),
  );
  let running: Set<Draft> | undefined;
  return {
    isInRun: (draft) => (running ??= inRuns(track)).has(draft),
    size: usualSize(flowing.length > track.length / 10 ? flowing : track),
    isTranslated(draft) {
      const twins = timeline.twinsOf(draft);
      return twins.filter((twin) => twin.language !== language).length * 2 > twins.length;
    },
    isAlone: (draft) => isBilingual && !translated.has(draft),
    isInLoneStyle: ({ style }) => lone.has(style),
    outlasts: ({ time }) =>
      new Set(
        timeline
          .startingIn(time.start + 1, time.end - 500)
          .flatMap((other) => (other.language === language ? other.time.start : [])),
      ).size,
  };
}
