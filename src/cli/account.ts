// What the command says of the files that it was given: what needs a decision, and then a count of the rest.
import { groupBy } from '../base/collections';
import { formatCount, plural } from '../base/message';
import type { FileOutcome, Outcome } from '../services/importing/account';
import type { Log } from '../services/importing/sources';
import { log, note } from './terminal';

/** So few unused files are named unasked. */
const FEW = 5;

const OUTCOMES: Record<Outcome, string> = {
  aligned: 'aligned',
  known: 'already in a backup',
  copy: 'repeating another file',
  alone: 'with no partner',
  unfit: 'of no use',
  failed: 'failed',
};

const name = ({ path, message }: FileOutcome): void => log.note(path, message);

/** A series with several gaps gets one line. */
function nameGaps(gaps: readonly FileOutcome[]): void {
  for (const [series, own] of groupBy(gaps, (file) => file.series)) {
    if (own.length === 1) name(own[0]);
    else note(`${series}: ${plural(own.length, 'file')} of this series have no partner, such as ${own[0].path}`);
  }
}

function giveAccount(files: readonly FileOutcome[], isVerbose: boolean): void {
  // Those that failed have been named.
  const others = files.filter(({ outcome }) => outcome !== 'failed');
  const unused = others.filter(({ outcome }) => outcome !== 'aligned' && outcome !== 'known');
  const isBrief = !isVerbose && unused.length > FEW;
  const isGap = ({ outcome, needsDecision }: FileOutcome): boolean => outcome === 'alone' && needsDecision;
  if (isVerbose) others.forEach(name);
  else if (isBrief) {
    others.filter((file) => file.needsDecision && !isGap(file)).forEach(name);
    nameGaps(others.filter(isGap));
  } else others.filter((file) => file.needsDecision || unused.includes(file)).forEach(name);

  const byOutcome = groupBy(files, ({ outcome }) => outcome);
  const counts = Object.entries(OUTCOMES).flatMap(([outcome, words]) => {
    const count = byOutcome.get(outcome as Outcome)?.length;
    return count ? `${formatCount(count)} ${words}` : [];
  });
  note(`${plural(files.length, 'file')}: ${counts.join(', ')}.${isBrief ? ' --verbose lists them.' : ''}`);
}

export const commandLog = (isVerbose = false): Log => ({
  ...log,
  account: (files) => giveAccount(files, isVerbose),
});
