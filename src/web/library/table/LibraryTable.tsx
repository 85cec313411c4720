import { useDeferredValue, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { measurePace, totalRows } from '../../../model/summary';
import type { HandOuts } from '../../../services/team/hand-outs';
import { useBatch } from '../../import/state/batch';
import { Button } from '../../kit/Button';
import { JobProgress } from '../../kit/JobProgress';
import { StickyBar } from '../../kit/Layout';
import { t } from '../../kit/locale';
import { onDemand } from '../../kit/onDemand';
import { DoubtsButton } from '../../queue/QueueButton';
import { messages as library } from '../messages';
import { messages as realigning } from '../realign/messages';
import type { Listing } from '../../listings/state/listings';
import { usePairCounter } from '../../listings/state/pairs';
import { realignJob, undoRealigning, useProposal, useRealigned } from '../state/realign';
import { recipientsOf, useHandOuts, useSelected, useTable, useUnfolded, useLibraryView } from '../state/table';
import { Filters } from './Filters';
import { messages } from './messages';
import { Rows } from './Rows';
import { SelectionBar } from './SelectionBar';
import styles from './table.module.css';

const RealignDialog = onDemand(async () => (await import('../realign/RealignDialog')).RealignDialog);

/** Up to this many episodes need no filters. */
const HANDFUL = 8;
/** With more on show than this, only the series last written to is open, and it comes first. */
const FEW = 30;

function Totals({ shown, listings }: { shown: readonly Listing[]; listings: readonly Listing[] }): ReactNode {
  const pairs = usePairCounter(listings)(shown);
  const { doubtful } = totalRows(shown);
  const pace = measurePace(listings);
  const figures = [
    pairs !== undefined && library.pairs(pairs),
    doubtful ? library.doubtful(doubtful) : library.done,
    doubtful > 0 && pace !== undefined && messages.workLeft((doubtful * pace) / 60_000),
  ];
  return <p>{figures.flatMap((figure) => (figure ? t(figure) : [])).join(' · ')}</p>;
}

function Realigning(): ReactNode {
  const job = useStore(realignJob);
  const { proposal } = useProposal();
  const realigned = useRealigned();
  return (
    <div className={styles.realigning}>
      <JobProgress job={job} label={t(realigning.realigning)} />
      {realigned > 0 && !job.running && (
        <Button look="quiet" onClick={undoRealigning}>
          {t(realigning.undo(realigned))}
        </Button>
      )}
      {proposal && <RealignDialog proposal={proposal} />}
    </div>
  );
}

function Table({ listings, handOuts }: { listings: readonly Listing[]; handOuts: HandOuts }): ReactNode {
  const typed = useLibraryView();
  const view = useDeferredValue(typed);
  const [selected, unfolded] = [useSelected(), useUnfolded()];
  const isImporting = useBatch(({ report }) => Boolean(report?.files) && report?.results?.waiting !== 0);
  const table = useTable(listings, view, handOuts);
  const shown = table.flatMap(({ episodes }) => episodes);
  // What a filter hides is never acted on.
  const shownIds = new Set(shown.map(({ id }) => id));
  const selection = listings.filter(({ id }) => selected.has(id) && shownIds.has(id));

  const isFew = shown.length <= FEW;
  const latest = listings.reduce((a, b) => (b.revision > a.revision ? b : a)).series;
  const series =
    isFew || view.sort ? table : table.toSorted((a, b) => Number(b.series === latest) - Number(a.series === latest));
  const people = recipientsOf(handOuts);
  const hasFilters =
    listings.length > HANDFUL || people.length > 0 || Boolean(typed.query || typed.status || typed.person);
  return (
    <section className={styles.library}>
      {hasFilters && <Filters view={typed} people={people} />}
      <StickyBar className={styles.bar}>
        {selection.length > 0 ? (
          <SelectionBar selection={selection} listings={listings} handOuts={handOuts} />
        ) : hasFilters ? (
          <Totals shown={shown} listings={listings} />
        ) : (
          <p>{t(messages.hint)}</p>
        )}
        <Realigning />
        {!selection.length && listings.length > 1 && (
          <DoubtsButton look={isImporting ? undefined : 'primary'} listings={shown} />
        )}
      </StickyBar>
      <Rows
        series={series}
        isOpen={(name) => unfolded.get(name) ?? (isFew || name === latest)}
        sort={view.sort}
        hasPeople={people.length > 0}
      />
      {!shown.length && <p className={styles.none}>{t(messages.noMatch)}</p>}
    </section>
  );
}

export function LibraryTable({ listings }: { listings: readonly Listing[] }): ReactNode {
  const handOuts = useHandOuts();
  return handOuts && <Table listings={listings} handOuts={handOuts} />;
}
