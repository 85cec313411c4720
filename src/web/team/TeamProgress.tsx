import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatCount, type Message } from '../../base/message';
import { decisionCount, totalRows } from '../../model/summary';
import { Section } from '../kit/Layout';
import { TableHead } from '../kit/TableHead';
import { t } from '../kit/locale';
import { Paged } from '../kit/Paged';
import { bySeries, type Listing } from '../listings/state/listings';
import { usePairCounter } from '../listings/state/pairs';
import { messages } from './messages';
import { useNames } from '../people/state/annotator';
import { progressByPerson } from './state/progress';
import styles from './team.module.css';

function Figures({ title, heads, rows }: { title: Message; heads: Message[]; rows: ReactNode[][] }): ReactNode {
  if (!rows.length) return null;
  const line = (cells: ReactNode[], index: number): ReactNode => (
    <tr key={index}>
      {cells.map((cell, column) => (
        <td key={column}>{typeof cell === 'number' ? formatCount(cell) : cell}</td>
      ))}
    </tr>
  );
  return (
    <Section title={t(title)}>
      <Paged items={rows}>
        {(page) => (
          <div className={styles.figures}>
            <table aria-label={t(title)}>
              <TableHead headings={heads.map(t)} />
              <tbody>{page.map(line)}</tbody>
            </table>
          </div>
        )}
      </Paged>
    </Section>
  );
}

export function TeamProgress({ listings }: { listings: readonly Listing[] }): ReactNode {
  const countPairs = usePairCounter(listings);
  const nameOf = useNames();
  const namesIn = (episodes: readonly Listing[]): string[] =>
    progressByPerson(episodes, nameOf).map(({ name }) => name);

  const people = progressByPerson(listings, nameOf).map(({ name, episodes, decisions }) => [name, episodes, decisions]);
  const series = bySeries(listings).map(([name, episodes]) => {
    const rows = totalRows(episodes);
    const cleared = episodes.filter((episode) => !episode.rows.doubtful).length;
    return [
      name,
      `${formatCount(cleared)} / ${formatCount(episodes.length)}`,
      countPairs(episodes) ?? '…',
      decisionCount(episodes),
      rows.doubtful,
      namesIn(episodes).join(', '),
    ];
  });
  const shared = listings
    .filter(({ agreement, disputed }) => agreement.compared || disputed)
    .map((episode) => {
      const { compared, agreed } = episode.agreement;
      const link = (
        <Link href={`/episode/${episode.id}`}>
          {episode.series} › {episode.name}
        </Link>
      );
      return [
        link,
        namesIn([episode]).join(', '),
        compared,
        compared ? `${Math.round((100 * agreed) / compared)}%` : '–',
        episode.disputed,
      ];
    });

  return (
    <>
      <Figures
        title={messages.agreement}
        heads={[messages.episode, messages.people, messages.compared, messages.agreement, messages.toSettle]}
        rows={shared}
      />
      <Figures
        title={messages.byPerson}
        heads={[messages.person, messages.episodes, messages.decisions]}
        rows={people}
      />
      <Figures
        title={messages.bySeries}
        heads={[
          messages.series,
          messages.cleared,
          messages.pairs,
          messages.decisions,
          messages.doubtful,
          messages.people,
        ]}
        rows={series}
      />
    </>
  );
}
