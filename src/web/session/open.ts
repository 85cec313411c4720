import { causeOf } from '../../base/errors';
import { selectRow, type Selection } from '../../model/change';
import { openForEditing, type OpenEpisode } from '../../services/editing/steps';
import { library } from '../../storage/library';
import { watchLibrary } from '../../storage/live';
import { useSaving } from '../kit/saving';
import { revisionShown, startDraft, unsavedCopy } from './autosave';
import { lockEpisode, type Lock } from './lock';
import { CLOSED, useSession } from './store';

/** The open episode's. */
let lock: Lock | undefined;

export const takeOver = (): void => lock?.takeOver();

const placeKey = (id: string): string => `awase.place.${id}`;

function within(rows: number, selection: Selection): Selection {
  const isInside = selection.row < rows && selection.anchor < rows;
  return isInside ? selection : selectRow(Math.max(0, rows - 1), selection.side);
}

/**
 * Opens an episode where it was left, keeps it in step with the database, and returns how to close it.
 * `beforeYielding` is the last chance to edit before another tab takes over. A copy that was read `ahead` is shown at
 * once.
 */
export function openEpisode(id: string, beforeYielding: () => void, ahead?: OpenEpisode): () => void {
  let isOpen = true;
  const place = JSON.parse(localStorage.getItem(placeKey(id)) ?? 'null') as Selection | null;
  useSession.setState({ ...CLOSED, selection: place ?? CLOSED.selection }, true);

  function show(opened: OpenEpisode): void {
    startDraft(opened);
    const { episode, history } = opened;
    const selection = within(episode.rows.length, useSession.getState().selection);
    useSession.setState({ episode, history, selection, failure: undefined });
  }

  async function load(): Promise<void> {
    const shown = useSession.getState().episode;
    try {
      const opened = unsavedCopy(id) ?? (await openForEditing(library, id));
      // An edit made while reading is newer than what was read; its save leads here again.
      if (isOpen && useSession.getState().episode === shown) show(opened);
    } catch (error) {
      if (isOpen && !unsavedCopy(id)) useSession.setState({ episode: undefined, failure: causeOf(error) });
    }
  }

  const storedRevision = async (): Promise<number | undefined> => (await library.listings.get(id))?.revision;
  let catchingUp = Promise.resolve();
  function catchUp(): void {
    catchingUp = catchingUp.then(async () => {
      const stored = await storedRevision().catch(() => revisionShown(id));
      if (isOpen && !unsavedCopy(id) && stored !== revisionShown(id)) await load();
    });
  }

  const own = lockEpisode(id, (isEditor) => {
    if (!isOpen) return;
    if (!isEditor) beforeYielding();
    useSession.setState({ role: isEditor ? 'editor' : 'follower' });
  });
  lock = own;
  if (ahead) show(ahead);
  else catchingUp = own.ready.then(load);
  const stopWatching = watchLibrary(storedRevision, catchUp, catchUp);
  const stopSaving = useSaving.subscribe(({ status }) => status === 'saved' && catchUp());
  const stopPlacing = useSession.subscribe(({ selection }, before) => {
    if (selection !== before.selection) localStorage.setItem(placeKey(id), JSON.stringify(selection));
  });

  return () => {
    isOpen = false;
    stopWatching();
    stopSaving();
    stopPlacing();
    void own.release();
    useSession.setState(CLOSED, true);
  };
}
