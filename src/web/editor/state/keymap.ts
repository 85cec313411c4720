import { preference } from '../../kit/preference';
import { COMMAND_IDS, COMMANDS, type CommandId } from '../commands';
import type { Mode } from './command';

type Overrides = Partial<Record<CommandId, readonly string[]>>;

/** Only what the annotator changed is kept, so that commands added later get their keys. */
export const useKeymap = preference<{ overrides: Overrides }>('keys', { overrides: {} });

/** A key that the annotator gave to one command is no longer the default of another. */
export function shortcutsOf(id: CommandId, { overrides } = useKeymap.getState()): readonly string[] {
  const rivals = Object.entries(overrides).filter(
    ([other]) => COMMANDS[other as CommandId]?.mode === COMMANDS[id].mode,
  );
  return overrides[id] ?? COMMANDS[id].keys.filter((key) => !rivals.some(([, keys]) => keys.includes(key)));
}

const boundTo = (key: string, mode?: Mode): CommandId | undefined =>
  COMMAND_IDS.find((id) => COMMANDS[id].mode === mode && shortcutsOf(id).includes(key));

/** Picking cues leaves the ordinary keys working; a split or a trim has the keyboard to itself. */
export const commandFor = (key: string, mode?: Mode): CommandId | undefined =>
  boundTo(key, mode) ?? (mode === 'link' ? boundTo(key) : undefined);

/** Gives a command a key, and returns the command that loses it. */
export function rebind(id: CommandId, key: string): CommandId | undefined {
  const holder = boundTo(key, COMMANDS[id].mode);
  const loser = holder === id ? undefined : holder;
  const lost = loser && { [loser]: shortcutsOf(loser).filter((other) => other !== key) };
  useKeymap.setState(({ overrides }) => ({ overrides: { ...overrides, ...lost, [id]: [key] } }));
  return loser;
}

export const resetKeys = (): void => void useKeymap.setState({ overrides: {} });
