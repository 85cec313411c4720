import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { ProposedEpisode } from '../../../importing';
import { LEFT_OVER } from '../../../importing/messages';
import { shortPathOf } from '../../../importing/names';
import { otherSide, SIDES, type Pair, type Side } from '../../../model/pair';
import type { EpisodeView, FileView, LeftoverView } from '../../../services/importing/report';
import { Button } from '../../kit/Button';
import { languageName } from '../../kit/language-name';
import { t } from '../../kit/locale';
import { bringBack, leaveOut, pairFiles } from '../state/revisions';
import { FileFacts } from './FileFacts';
import { messages } from './messages';
import { PartnerButton } from './PartnerDialog';
import type { Props } from './props';
import { RenameButton } from './RenameDialog';
import styles from './report.module.css';

type WithCopies<View> = View & { readonly copies: readonly LeftoverView[] };

const sideOf = ({ tracks }: FileView, languages: Pair<string>): Side | undefined =>
  SIDES.find((side) => tracks.some(({ language }) => language === languages[side]));

const reasonFor = ({ why, other }: LeftoverView): string => t(LEFT_OVER[why](shortPathOf(other)));

/** Folded away. Any of an episode's copies can take the place of the file that it copies. */
function Copies({ copies, episode, ...props }: Props & WithCopies<{ episode?: Pair<number> }>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (!copies.length) return null;
  function use(file: FileView, [left, right]: Pair<number>): void {
    const has = props.report.languages.map((code) => file.tracks.some(({ language }) => language === code));
    props.run(pairFiles(has[0] ? file.id : left, 0, has[1] ? file.id : right));
  }
  return (
    <details className={styles.copies} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t(messages.copies(copies.length))}</summary>
      {isOpen && (
        <ul>
          {copies.map((copy) => (
            <li key={copy.file.id}>
              <span title={copy.file.path}>{shortPathOf(copy.file.path)}</span>
              {copy.why !== 'duplicate' && <small>{reasonFor(copy)}</small>}
              <FileFacts {...props} file={copy.file} />
              {episode && (
                <Button disabled={props.busy} onClick={() => use(copy.file, episode)}>
                  {t(messages.use)}
                </Button>
              )}
            </li>
          ))}
        </ul>
      )}
    </details>
  );
}

function Grounds({ basis, verdict, similarity }: ProposedEpisode): ReactNode {
  const isScored = similarity !== undefined && verdict === 'unknown';
  const check = isScored ? messages.alike(Math.round(100 * similarity)) : messages.verdict[verdict];
  return (
    <>
      {!(basis === 'content' && verdict === 'same') && t(messages.basis[basis])}{' '}
      {basis !== 'bilingual' && <span data-verdict={isScored ? undefined : verdict}>{t(check)}</span>}
    </>
  );
}

export function EpisodeRow({ row, ...props }: Props & { row: WithCopies<EpisodeView> }): ReactNode {
  const { report, busy, run } = props;
  const { proposal, files, result, copies } = row;
  const { series, name } = proposal;
  const title = series === name ? name : `${series} ${name}`;
  const isStored = result?.is === 'added' || result?.is === 'known';
  return (
    <tr>
      <th scope="row">
        {isStored ? <Link href={`/episode/${result.id}`}>{name}</Link> : name}
        {result?.is === 'known' && <small>{t(messages.wasKnown)}</small>}
        {result?.is === 'deleted' && <small>{t(messages.wasDeleted)}</small>}
      </th>
      {SIDES.map((side) => (
        <td key={side}>
          <div className={styles.file}>
            <PartnerButton
              {...props}
              label={`${title}: ${languageName(report.languages[side])}`}
              file={files[otherSide(side)]}
              side={otherSide(side)}
              partner={files[side]}
            />
            <FileFacts {...props} file={files[side]} language={report.languages[side]} />
          </div>
          <Copies
            {...props}
            copies={copies.filter(({ file }) => sideOf(file, report.languages) === side)}
            episode={proposal.files}
          />
        </td>
      ))}
      <td className={styles.grounds}>
        <Grounds {...proposal} />
      </td>
      <td className={styles.actions}>
        <RenameButton title={{ series, name }} disabled={busy} />
        <Button
          look="quiet"
          disabled={busy}
          aria-label={`${t(messages.leaveOut)}: ${title}`}
          onClick={() => run(leaveOut(proposal.files))}
        >
          {t(messages.leaveOut)}
        </Button>
      </td>
    </tr>
  );
}

/** The file stands in its language's column, with the place for a partner beside it. */
export function LeftoverRow({ row, ...props }: Props & { row: WithCopies<LeftoverView> }): ReactNode {
  const { file, why, copies } = row;
  const side = sideOf(file, props.report.languages);
  const own = (
    <td>
      <div className={styles.file}>
        <span title={file.path}>{shortPathOf(file.path)}</span>
        <FileFacts {...props} file={file} />
      </div>
      <Copies {...props} copies={copies} />
    </td>
  );
  const partner = (
    <td>
      {side !== undefined && (
        <PartnerButton {...props} label={`${file.path}: ${t(messages.pairWith)}`} file={file} side={side} />
      )}
    </td>
  );
  return (
    <tr>
      <td />
      {side ? partner : own}
      {side ? own : partner}
      <td colSpan={2} className={styles.grounds} data-verdict={why}>
        {reasonFor(row)}{' '}
        {why === 'withheld' && (
          <Button disabled={props.busy} onClick={() => props.run(bringBack(file.id))}>
            {t(messages.bringBack)}
          </Button>
        )}
      </td>
    </tr>
  );
}
