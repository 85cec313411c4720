import { useState, type ReactNode } from 'react';
import { loadSets, type CorpusSettings } from '../../../app/corpus/settings';
import { say } from '../../../app/locale';
import { notifyFailure } from '../../../app/notices';
import { DEFAULTS, SET_SIZE } from '../../../corpus/settings';
import type { Sets } from '../../../formats/training/sets';
import type { Pair } from '../../../model/pair';
import { Tick } from '../../export/Choices';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { download } from '../../kit/download';
import { FileButton } from '../../kit/FileButton';
import { Inline, Section } from '../../kit/Layout';
import { Notice } from '../../kit/Notice';
import { words as kit } from '../../kit/phrases';
import styles from '../corpus.module.css';
import { CountField } from './CountField';
import { words } from './phrases';

interface Props {
  readonly languages: Pair<string>;
  readonly series: readonly string[];
  readonly chosen: CorpusSettings;
  /** The sets that the present settings draw, once they are known. */
  readonly drawn?: Sets;
}

function Frozen({ sets, onThaw }: { sets: Sets; onThaw: () => void }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const answers = (
    <>
      <Button onClick={() => setAsking(false)}>{say(kit.cancel)}</Button>
      <Button look="danger" onClick={onThaw}>
        {say(words.thaw)}
      </Button>
    </>
  );
  return (
    <>
      <Notice>{say(words.frozen(sets.dev.length, sets.test.length))}</Notice>
      {sets.heldSeries.length > 0 && <p>{say(words.frozenSeries(sets.heldSeries))}</p>}
      <Inline>
        <Button onClick={() => download(`sets.${sets.languages.join('-')}.json`, JSON.stringify(sets))}>
          {say(words.saveSets)}
        </Button>
        <Button onClick={() => setAsking(true)}>{say(words.thaw)}…</Button>
      </Inline>
      {isAsking && (
        <Dialog title={say(words.thawTitle)} onClose={() => setAsking(false)} actions={answers}>
          <p>{say(words.thawWarning)}</p>
        </Dialog>
      )}
    </>
  );
}

function Drawing({ languages, series, chosen: { settings, change, freeze }, drawn }: Props): ReactNode {
  const { heldSeries } = settings;
  const hold = (name: string, on: boolean): void =>
    change({ heldSeries: on ? [...heldSeries, name].sort() : heldSeries.filter((other) => other !== name) });
  return (
    <>
      <div className={styles.fields}>
        <CountField
          label={say(words.size)}
          value={settings.size}
          usual={SET_SIZE}
          max={50_000}
          onChange={(size) => change({ size })}
        />
        <CountField
          label={say(words.minLength)}
          value={settings.minLength}
          usual={DEFAULTS.minLength}
          max={1000}
          onChange={(minLength = DEFAULTS.minLength) => change({ minLength })}
        />
        <CountField
          label={say(words.seed)}
          value={settings.seed}
          usual={DEFAULTS.seed}
          max={999_999_999}
          onChange={(seed = DEFAULTS.seed) => change({ seed })}
        />
      </div>
      <Tick checked={settings.checkedOnly} onChange={(checkedOnly) => change({ checkedOnly })}>
        {say(words.checkedOnly)}
      </Tick>
      <details>
        <summary>{say(words.holdOut(heldSeries.length))}</summary>
        <small>{say(words.holdOutHint)}</small>
        <div className={styles.series}>
          {/* One that has since been renamed stays listed, so that it can be let go. */}
          {[...new Set([...series, ...heldSeries])].map((name) => (
            <Tick key={name} checked={heldSeries.includes(name)} onChange={(on) => hold(name, on)}>
              {name}
            </Tick>
          ))}
        </div>
      </details>
      <Inline>
        <Button disabled={!drawn?.test.length} onClick={() => drawn && freeze(drawn)}>
          {say(words.freeze)}
        </Button>
        <FileButton
          look="quiet"
          accept=".json"
          onFiles={([file]) => loadSets(file, languages).then(freeze, notifyFailure)}
        >
          {say(words.loadSets)}
        </FileButton>
      </Inline>
      <small>{say(words.freezeHint)}</small>
    </>
  );
}

export function SetsForm(props: Props): ReactNode {
  const { frozen, freeze } = props.chosen;
  return (
    <Section title={say(words.sets)}>
      {frozen ? <Frozen sets={frozen} onThaw={() => freeze(null)} /> : <Drawing {...props} />}
    </Section>
  );
}
