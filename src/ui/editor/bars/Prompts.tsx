// The one line under the grid that says what can be done next.
import { useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { modeOf } from '../../../app/editor/command';
import { COMMAND_IDS, COMMANDS } from '../../../app/editor/commands';
import { realignment } from '../../../app/editor/realigning';
import { useSeries } from '../../../app/editor/series';
import { useView } from '../../../app/editor/view';
import { says } from '../../../app/editor/phrases';
import { say } from '../../../app/locale';
import { offersFor } from '../../../editing/repeats';
import type { Episode } from '../../../model/episode';
import type { Phrase } from '../../../model/phrase';
import { isDoubtful } from '../../../model/row';
import { Button } from '../../kit/Button';
import { CommandButton } from '../CommandButton';
import styles from './bars.module.css';
import { MODE_HINTS, words } from './phrases';

const Prompt = ({ phrase, tone, children }: { phrase: Phrase; tone?: 'good'; children: ReactNode }): ReactNode => (
  <div className={styles.prompt} data-tone={tone}>
    <span role="status">{say(phrase)}</span>
    {children}
  </div>
);

export function Prompts({ episode }: { episode: Episode }): ReactNode {
  const mode = useView(modeOf);
  const aligning = useStore(realignment);
  const { next, repeats } = useSeries();
  const offers = useMemo(() => offersFor(episode.rows, repeats), [episode.rows, repeats]);

  if (mode) {
    return (
      <Prompt phrase={MODE_HINTS[mode]}>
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
      <Prompt phrase={words.aligning}>
        <Button look="quiet" onClick={aligning.cancel}>
          {say(says.cancel)}
        </Button>
      </Prompt>
    );
  }
  if (offers.length) {
    return (
      <Prompt phrase={words.repeats(offers.flatMap(({ rows }) => rows).length)}>
        <CommandButton id="repeats" />
      </Prompt>
    );
  }
  if (episode.rows.some(isDoubtful)) return null;
  return (
    <Prompt phrase={says.noDoubtful} tone="good">
      <CommandButton id="spotCheck" />
      <CommandButton id="confirmConfident" />
      <CommandButton id="export" />
      {next && <CommandButton id="nextEpisode">{say(words.nextEpisode(next.name))}</CommandButton>}
    </Prompt>
  );
}
