// README.md: a data card in Hugging Face's form. Its head tells `datasets` how to load the folder.
import { groupBy } from '../../base/collections';
import { formatCount, plural } from '../../base/message';
import { SET_NAMES, type SetName } from '../../formats/training/sets';
import { oneLine } from '../../model/text';
import { flipped } from '../batch';
import { ABOUT_FIELDS, EVERY_SERIES, type About } from '../settings';
import type { Manifest, StepRecord } from './manifest';
import { STEP_NAMES } from './messages';
import { MANIFEST, PLACES } from './output';
import { documentsFile } from './write';

/** Something that people measured on a sample of the corpus, such as the share of pairs that are right. */
export interface Measurement {
  readonly name: string;
  readonly result: string;
  readonly method: string;
}

/** What the card says that the build cannot see for itself. */
export interface Credits {
  readonly annotators?: readonly string[];
  readonly quality?: readonly Measurement[];
}

const SPLIT_NAMES: Record<SetName, string> = { train: 'train', dev: 'validation', test: 'test' };
const SIZE_BOUNDS = ['1K', '10K', '100K', '1M', '10M', '100M', '1B'];
/** The Hub takes only the licences on its list. These are the ones that subtitles and corpora come under. */
const HUB_LICENCE =
  /^(?:cc0-1\.0|cc-by(?:-nc)?(?:-sa|-nd)?-4\.0|cc-by(?:-nc)?(?:-sa)?-3\.0|mit|apache-2\.0|gpl-[23]\.0|odc-by|odbl|unknown)$/;
const MOST_DOWNLOADS = 200;

const languageNames = new Intl.DisplayNames('en', { type: 'language' });
const quoted = (text: string): string => JSON.stringify(text);
const percent = (part: number, whole: number): string => `${((100 * part) / (whole || 1)).toFixed(1)}%`;

/** A user's text as text, whatever Markdown would make of it. */
const escape = (text: string): string => oneLine(text).replace(/[\\`*_[\]<>|&~$]/g, '\\$&');
const link = (text: string): string => (/^https?:\/\/[^\s<>|]+$/.test(text) ? `<${text}>` : escape(text));

const table = (head: readonly string[], rows: readonly (readonly string[])[]): string =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

function aboutSeries({ settings }: Manifest, series: string): About {
  const about = new Map(settings.about);
  return { ...about.get(EVERY_SERIES), ...about.get(series) };
}

function sizeCategory(pairs: number): string {
  const bound = Math.min(Math.max(0, `${pairs}`.length - 3), SIZE_BOUNDS.length - 1);
  return bound ? `${SIZE_BOUNDS[bound - 1]}<n<${SIZE_BOUNDS[bound]}` : `n<${SIZE_BOUNDS[0]}`;
}

const licenceId = (licence = ''): string => licence.trim().toLowerCase().replace(/\s+/g, '-') || 'unknown';

/** The Hub wants a name beside `other`, in small Latin letters. The table of sources has the licences as given. */
function nameOther(licences: readonly string[]): string[] {
  const others = [...new Set(licences.filter((id) => !HUB_LICENCE.test(id)))];
  if (!others.length) return [];
  return [`license_name: ${quoted(others.length === 1 && /^[a-z\d.-]+$/.test(others[0]) ? others[0] : 'see-sources')}`];
}

/** `datasets` fails on an empty file, so an empty set is not listed. */
function config(name: string, counts: Record<SetName, number>, fileOf: (set: SetName) => string): string[] {
  const filled = SET_NAMES.filter((set) => counts[set]);
  const files = filled.flatMap((set) => [`  - split: ${SPLIT_NAMES[set]}`, `    path: ${fileOf(set)}`]);
  return filled.length ? [`- config_name: ${name}`, '  data_files:', ...files] : [];
}

/** A release with no text has no files of its sets. */
const hasSets = ({ files }: Manifest): boolean => !files.some(({ name }) => name === PLACES);

function listConfigs(manifest: Manifest): string[] {
  if (!hasSets(manifest)) return [];
  const { settings, counts, languages } = manifest;
  const { format, reverse } = settings;
  const isLoadable = format === 'jsonl' || format === 'tsv';
  const pairs = isLoadable ? config('default', counts, (set) => `${set}.${format}`) : [];
  const columns = (reverse ? flipped(languages) : languages).map(quoted).join(', ');
  // Quoting 3 is QUOTE_NONE: a cell may start with a quotation mark, and may say "NA".
  const tsv = ['  sep: "\\t"', `  column_names: [${columns}]`, '  quoting: 3', '  na_filter: false'];
  // `datasets` reads every configuration as it does the first, so JSON cannot stand beside TSV.
  const documents = counts.documents && format !== 'tsv' ? config('documents', counts.documents, documentsFile) : [];
  const configs = [...pairs, ...(pairs.length && format === 'tsv' ? tsv : []), ...documents];
  return configs.length ? ['configs:', ...configs] : [];
}

const titleOf = ({ languages }: Manifest): string =>
  `${languages.map((code) => languageNames.of(code)).join('-')} parallel corpus`;

function writeHead(manifest: Manifest): string {
  const { languages, counts, sources } = manifest;
  const licences = sources.map(({ series }) => licenceId(aboutSeries(manifest, series).licence));
  const onHub = new Set(licences.map((id) => (HUB_LICENCE.test(id) ? id : 'other')));
  return [
    '---',
    `pretty_name: ${quoted(titleOf(manifest))}`,
    `language: [${languages.map(quoted).join(', ')}]`,
    `license: [${[...onHub].sort().join(', ')}]`,
    ...nameOther(licences),
    'multilinguality: [translation]',
    'task_categories: [translation]',
    `size_categories: [${quoted(sizeCategory(counts.train + counts.dev + counts.test))}]`,
    ...listConfigs(manifest),
    '---',
  ].join('\n');
}

function describeDraw({ settings, heldOut }: Manifest): string {
  const { series, episodes } = heldOut;
  const whole = series.length ? plural(series.length, 'series', 'series') : plural(episodes.length, 'episode');
  const from =
    series.length + episodes.length
      ? `Training has nothing of ${whole}, from which the validation and test pairs come (except any drawn from tables).`
      : 'The validation and test pairs were drawn one by one, so their neighbours may be in training.';
  const near = settings.nearDuplicates ? '' : ', and near-duplicates of them were removed';
  const frozen = settings.frozen
    ? ' The two sets are frozen: they keep the text that they had when they were drawn.'
    : '';
  return `${from} No training pair shares a side with them${near}.${frozen}`;
}

function writeSplits(manifest: Manifest): string[] {
  const { counts, files } = manifest;
  const rows = SET_NAMES.map((set) => [
    SPLIT_NAMES[set],
    formatCount(counts[set]),
    files
      .filter(({ name }) => name.startsWith(`${set}.`))
      .map(({ name, bytes }) => `\`${name}\` (${plural(bytes, 'byte')})`)
      .join(', '),
  ]);
  if (!hasSets(manifest))
    return [
      '## Splits',
      table(
        ['Split', 'Pairs'],
        rows.map((row) => row.slice(0, 2)),
      ),
      describeDraw(manifest),
    ];
  const documents =
    'The `.documents.jsonl` files hold the same sets as episodes in order, with no duplicates removed, and with each ' +
    "pair's position, times, speaker, kind, state and confidence. Pairs with `inSet` false are there as context.";
  return [
    '## Splits',
    table(['Split', 'Pairs', 'Files'], rows),
    describeDraw(manifest),
    ...(counts.documents ? [documents] : []),
  ];
}

function writeSources(manifest: Manifest): string[] {
  const rows = [...groupBy(manifest.sources, ({ series }) => series)].map(([series, own]) => [
    escape(series),
    formatCount(own.length),
    formatCount(own.reduce((sum, { pairs }) => sum + pairs, 0)),
    ...ABOUT_FIELDS.map((field) => link(aboutSeries(manifest, series)[field] || 'not stated')),
  ]);
  const downloads = new Map(
    manifest.sources.flatMap(({ files }) => files.flatMap(({ url, date = '' }) => (url ? [[url, date]] : []))),
  );
  const listed = [...downloads].slice(0, MOST_DOWNLOADS).map(([url, date]) => [link(url), escape(date.slice(0, 10))]);
  return [
    '## Sources',
    table(['Series', 'Episodes or sheets', 'Pairs read', 'Source', 'Group', 'Licence', 'Original language'], rows),
    ...(listed.length ? [table(['Downloaded from', 'On'], listed)] : []),
    `\`${MANIFEST}\` lists every source file with its SHA-256${downloads.size ? ' and its address' : ''}. ` +
      'The text remains under the terms of those who made it.',
  ];
}

function nameStep({ step, rule }: StepRecord): string {
  if (!rule) return STEP_NAMES[step].en;
  const { pattern, language, replacement } = rule;
  const action = replacement === undefined ? `Drop ${pattern}` : `Replace ${pattern} with “${replacement}”`;
  return escape(language ? `${action} in ${language}` : action);
}

function writeSteps({ counts, steps }: Manifest): string[] {
  let left = counts.read + counts.equivalents;
  const rows = [['Read', '', '', formatCount(left)]];
  for (const step of steps.filter(({ on }) => on)) {
    left -= step.removed;
    const changed = step.changed === undefined ? '' : formatCount(step.changed);
    rows.push([nameStep(step), changed, formatCount(step.removed), formatCount(left)]);
  }
  const before = Object.entries(counts.leftOut).map(([cause, count]) => `${formatCount(count)} ${cause}`);
  return [
    '## Steps',
    table(['Step', 'Changed', 'Removed', 'Left'], rows),
    `Left out before these: ${before.join(', ')}.`,
  ];
}

function describeScores({ scores }: Manifest): string[] {
  if (!scores) return [];
  const { threshold, good, given } = scores;
  const source = given
    ? `The scores of ${plural(given.used, 'pair')} are from ${escape(given.name)}, and the other ${formatCount(given.missing)} are Awase's own.`
    : "A pair's score is the probability that it is good training data, by Awase's model.";
  const removal = threshold
    ? `The threshold was ${threshold}: pairs that scored less were removed, unless a person had checked them.`
    : 'No pair was removed for its score.';
  const estimate =
    good === undefined
      ? 'Awase has no model of meaning for these languages, so it gives no estimate of how many pairs are good.'
      : `The model estimates that ${percent(good, 1)} of the pairs that passed are good.`;
  return [`${source} ${removal} ${estimate}`];
}

function describePunctuation({ punctuation }: Manifest): string[] {
  if (!punctuation) return [];
  const { by, pairs, bare, changed } = punctuation;
  if (by === 'machine' && changed)
    return [
      `The punctuation is partly the machine's: in ${percent(changed, pairs)} of the pairs, a model wrote marks where the ` +
        "Chinese or Japanese had a space or a bare end. No person checked them. The letters and the sources' own marks are unchanged.",
    ];
  if (bare <= pairs / 2) return [];
  return [
    `The text is mostly unpunctuated, as subtitles are: in ${percent(bare, pairs)} of the pairs, a side ends with no mark. ` +
      'Spaces stand for commas and stops.',
  ];
}

function writeQuality(manifest: Manifest, { quality = [] }: Credits): string[] {
  const { counts, settings } = manifest;
  const flagged = Object.keys(counts.flagged).reduce(
    (sum, name) => sum + counts.removed[name as keyof typeof counts.flagged],
    0,
  );
  const measured = quality.map(({ name, result, method }) => [name, result, method].map(escape));
  return [
    '## Quality',
    `A person checked the pairing of ${percent(counts.checked, counts.read)} of the pairs read. The rest were aligned by ` +
      `machine or imported as pairs, and the checks${manifest.scores ? ' and scores' : ''} removed ${percent(flagged, counts.read - counts.checked)} of those. ` +
      `Pairs that the aligner doubted are ${settings.doubtful ? 'included' : 'left out'}.`,
    ...describeScores(manifest),
    ...describePunctuation(manifest),
    measured.length
      ? table(['Measured', 'Result', 'Method'], measured)
      : 'No sample of this corpus has been judged by people.',
  ];
}

const STAND_OFF = [
  '## Getting the text',
  `As released, this corpus holds no subtitle text. \`${PLACES}\` says where each pair stands in the source files, and has what ` +
    'was corrected. With your own copies of those files, in any folders or archives, this writes the three splits, byte ' +
    'for byte, or names the source files that you lack:',
  `\`\`\`sh\nawase corpus SUBTITLES --from ${MANIFEST} --out corpus\n\`\`\``,
];

export function writeCard(manifest: Manifest, credits: Credits = {}): string {
  const { settings, counts, awase } = manifest;
  const blocks = [
    writeHead(manifest),
    `# ${titleOf(manifest)}`,
    `${plural(counts.train + counts.dev + counts.test, 'pair')}, each a ${settings.unit}, built with Awase ${awase}. ` +
      `\`${MANIFEST}\` has the settings, and the checksum of every file.`,
    ...(hasSets(manifest) ? [] : STAND_OFF),
    ...writeSplits(manifest),
    ...writeSources(manifest),
    ...writeSteps(manifest),
    ...writeQuality(manifest, credits),
    ...(credits.annotators?.length ? ['## Annotators', credits.annotators.map(escape).join(', ')] : []),
  ];
  return `${blocks.join('\n\n')}\n`;
}

/** A release's card, once the sets' files are written. The rest of it may have been edited, and stays. */
export const withFilesOf = (card: string, manifest: Manifest): string =>
  card
    .replaceAll('\r\n', '\n')
    .replace(/^(---\n[^]*?)(?:\nconfigs:(?:\n-? .*)*([^]*?))?\n---/, (_, before: string, after = '') =>
      [before + after, ...listConfigs(manifest), '---'].join('\n'),
    )
    .replace(/## Getting the text\n[^]*?\n\n(?=## )/, '')
    .replace(/## Splits\n[^]*?(?=\n\n## )/, () => writeSplits(manifest).join('\n\n'));

/** A release's card, once its pairs have been punctuated. An earlier version's card says nothing of punctuation. */
export function withPunctuationOf(card: string, manifest: Manifest): string {
  const [paragraph] = describePunctuation(manifest);
  if (!paragraph) return card;
  const unpunctuated = /^The text is mostly unpunctuated.*/m;
  return unpunctuated.test(card) ? card.replace(unpunctuated, paragraph) : `${card}\n${paragraph}\n`;
}
