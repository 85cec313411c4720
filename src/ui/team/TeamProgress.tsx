import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useNames } from '../../app/annotator';
import { bySeries, type Listing } from '../../app/library';
import { say } from '../../app/locale';
import { figure, type Phrase } from '../../model/phrase';
import { decisionCount, pairCount, totalRows } from '../../model/summary';
import { Section } from '../kit/Layout';
import { Paged } from '../kit/Paged';
import { words } from './phrases';

function Figures({ title, heads, rows }: { title: Phrase; heads: Phrase[]; rows: ReactNode[][] }): ReactNode {
  if (!rows.length) return null;
  const line = (cells: ReactNode[], index: number): ReactNode => (
    <tr key={index}>
      {cells.map((cell, column) => (
        <td key={column}>{typeof cell === 'number' ? figure(cell) : cell}</td>
      ))}
    </tr>
  );
  return (
    <Section title={say(title)}>
      <Paged items={rows}>
        {(page) => (
          <table aria-label={say(title)}>
            <thead>
              <tr>
                {heads.map((head) => (
                  <th key={head.en}>{say(head)}</th>
                ))}
              </tr>
            </thead>
            <tbody>{page.map(line)}</tbody>
          </table>
        )}
      </Paged>
    </Section>
  );
}

export function TeamProgress({ listings }: { listings: readonly Listing[] }): ReactNode {
  const nameOf = useNames();
  // By name, since one person may have worked in several browsers.
  const namesIn = (episodes: readonly Listing[]): string[] => [
    ...new Set(episodes.flatMap(({ people }) => Object.keys(people).map(nameOf))),
  ];

  const people = namesIn(listings).map((name) => {
    const counts = listings.map((listing) =>
      Object.entries(listing.people).reduce((sum, [by, count]) => sum + (nameOf(by) === name ? count : 0), 0),
    );
    return [name, counts.filter(Boolean).length, counts.reduce((a, b) => a + b)];
  });
  const series = bySeries(listings).map(([name, episodes]) => {
    const rows = totalRows(episodes);
    const cleared = episodes.filter((episode) => !episode.rows.doubtful).length;
    return [
      name,
      `${figure(cleared)} / ${figure(episodes.length)}`,
      pairCount({ rows }),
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
        title={words.agreement}
        heads={[words.episode, words.people, words.compared, words.agreement, words.toSettle]}
        rows={shared}
      />
      <Figures title={words.byPerson} heads={[words.person, words.episodes, words.decisions]} rows={people} />
      <Figures
        title={words.bySeries}
        heads={[words.series, words.cleared, words.pairs, words.decisions, words.doubtful, words.people]}
        rows={series}
      />
    </>
  );
}
