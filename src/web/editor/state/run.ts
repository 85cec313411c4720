// Where commands meet the session: the only place that turns a result into a save, a move or a message.
import { isEqual } from '../../../base/equal';
import { correct } from '../../../editing/correct';
import { focusOf, pieceAt, type PiecePosition } from '../../../editing/edit';
import { followPlace } from '../../../editing/navigate';
import type { Selection } from '../../../model/change';
import type { Episode } from '../../../model/episode';
import { originalText } from '../../../model/text';
import { notify } from '../../kit/notices';
import { sign } from '../../people/state/annotator';
import { COMMANDS, type CommandId } from '../commands';
import { commit, mayEdit, select, useSession } from '../../session';
import { modeOf, type CommandContext, type Result } from './command';
import { commandFor } from './keymap';
import { useStrandedDraft, useView, type DialogName, type View } from './view';

function contextNow(): CommandContext | undefined {
  const { episode, selection } = useSession.getState();
  return episode?.rows.length ? { episode, selection, signature: sign(), view: useView.getState() } : undefined;
}

/** Saves the text being typed, as leaving a spreadsheet's cell does. */
export function keepDraft(): void {
  const context = contextNow();
  if (context?.view.tool?.is !== 'draft') return;
  useView.setState({ tool: undefined });
  const outcome = correct(context, context.view.tool.text);
  if (!('refused' in outcome)) commit(outcome);
}

const READ_ONLY_DIALOGS: readonly DialogName[] = ['palette', 'keys', 'export', 'find'];

/** A tab that follows another starts no work that it could not save. */
function show(view: Partial<View>): void {
  const startsWork = view.tool ?? view.picked?.length ?? (view.dialog && !READ_ONLY_DIALOGS.includes(view.dialog));
  if (!startsWork || mayEdit()) useView.setState(view);
}

export function perform(act: (context: CommandContext) => Result): void {
  keepDraft();
  const context = contextNow();
  const result = context && act(context);
  if (!result || result instanceof Promise) return;
  if ('refused' in result) notify(result.refused);
  else if ('select' in result) select(result.select);
  else if ('show' in result) show(result.show);
  else commit(result);
}

export const goTo = (selection: Selection): void =>
  perform(({ episode }) => (selection.row in episode.rows ? { select: selection } : undefined));

export function runCommand(id: CommandId): void {
  const { act, suits } = COMMANDS[id];
  perform((context) => (suits?.(context.episode) === false ? undefined : act(context)));
  useView.setState({ lastCommand: id });
}

/** Runs the command that a key stands for, and says whether there is one. */
export function pressKey(key: string): boolean {
  const id = commandFor(key, modeOf(useView.getState()));
  if (id) runCommand(id);
  return id !== undefined;
}

/** A draft replaces all of a piece, so it does not suit one that has been cut otherwise. */
function wordsAt({ tracks, rows }: Episode, place: PiecePosition): string {
  const piece = pieceAt(rows, focusOf(rows, place));
  return piece ? originalText(tracks, piece) : '';
}

/** A tool and the picked cues point into the rows, so they go when what they point at moves. Returns how to stop. */
export const watchSession = (): (() => void) =>
  useSession.subscribe(({ episode, selection }, before) => {
    const { tool, picked } = useView.getState();
    if (episode?.rows !== before.episode?.rows && picked.length) useView.setState({ picked: [] });
    const stays =
      isEqual(selection, before.selection) &&
      isEqual(episode?.rows[selection.row], before.episode?.rows[selection.row]);
    if (!tool || stays) return;
    useView.setState({ tool: undefined });
    // Work that arrives from elsewhere, as in a merge, must not cost what is being typed.
    if (tool.is !== 'draft' || !before.episode || episode === before.episode) return;
    const place = episode && followPlace(before.episode, before.selection, episode);
    if (!place || wordsAt(episode, place) !== wordsAt(before.episode, before.selection)) {
      return useStrandedDraft.setState({ text: tool.text });
    }
    select({ ...place, anchor: place.row });
    useView.setState({ tool });
  });
