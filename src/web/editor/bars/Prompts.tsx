// The one line under the grid that says what can be done next.
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Message } from '../../../base/message';
import type { Episode } from '../../../model/episode';
import { isDoubtful } from '../../../model/row';
import { Button } from '../../kit/Button';
import { t } from '../../kit/locale';
import { CommandButton } from '../CommandButton';
import { COMMAND_IDS, COMMANDS } from '../commands';
import { modeOf } from '../state/command';
import { useGuide } from '../state/guide';
import { slipsIn, useMeaning } from '../state/meaning';
import { says } from '../state/messages';
import { realignment } from '../state/realigning';
import { useOpenRepeats, useSeries } from '../state/series';
import { useView } from '../state/view';
import styles from './bars.module.css';
import { MODE_HINTS, messages } from './messages';

const Prompt = ({ message, tone, children }: { message: Message; tone?: 'good'; children: ReactNode }): ReactNode => (
  <div className={styles.prompt} data-tone={tone}>
    <span role="status">{t(message)}</span>
    {children}
  </div>
);

export function Prompts({ episode }: { episode: Episode }): ReactNode {
  const mode = useView(modeOf);
  const aligning = useStore(realignment);
  const { guide } = useGuide();
  const { next } = useSeries();
  const repeats = useOpenRepeats(episode);
  const slips = slipsIn(episode, useMeaning());

  if (mode) {
    return (
      <Prompt message={MODE_HINTS[mode]}>
        {mode === 'link' && <CommandButton id="pick" />}
        {mode === 'link' && COMMANDS.pin.suits?.(episode) && <CommandButton id="pin" />}
        {COMMAND_IDS.filter((id) => COMMANDS[id].mode === mode).map((id) => (
          <CommandButton key={id} id={id} />
        ))}
      </Prompt>
    );
  }
  if (aligning.running) {
    return (
      <Prompt message={messages.aligning}>
        <Button look="quiet" onClick={aligning.cancel}>
          {t(says.cancel)}
        </Button>
      </Prompt>
    );
  }
  if (slips.length) {
    const [{ at, count }] = slips;
    return (
      <Prompt message={messages.slipped(at + 1, at + count, slips.length - 1)}>
        <CommandButton id="repairSlips" />
      </Prompt>
    );
  }
  if (repeats.length) {
    return (
      <Prompt message={messages.repeats(repeats.flatMap(({ repeat }) => repeat.preview).length)}>
        <CommandButton id="repeats" />
      </Prompt>
    );
  }
  if (guide || episode.rows.some(isDoubtful)) return null;
  return (
    <Prompt message={says.noDoubtful} tone="good">
      <CommandButton id="spotCheck" />
      <CommandButton id="confirmConfident" />
      <CommandButton id="export" />
      {next && <CommandButton id="nextEpisode">{t(messages.nextEpisode(next.name))}</CommandButton>}
    </Prompt>
  );
}
