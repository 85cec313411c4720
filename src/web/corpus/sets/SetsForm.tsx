import { useState, type ReactNode } from 'react';
import { DEFAULTS, SPLITS } from '../../../corpus/settings';
import type { Sets } from '../../../formats/training/sets';
import type { Pair } from '../../../model/pair';
import { Select, Tick } from '../../export/Choices';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { download } from '../../kit/download';
import { FileButton } from '../../kit/FileButton';
import { Inline } from '../../kit/Layout';
import { t } from '../../kit/locale';
import { messages as kit } from '../../kit/messages';
import { Notice } from '../../kit/Notice';
import { notifyFailure } from '../../kit/notices';
import styles from '../corpus.module.css';
import { loadSets, type CorpusSettings } from '../state/settings';
import { CountField } from './CountField';
import { messages, SPLIT_LABELS } from './messages';

interface Props {
  readonly languages: Pair<string>;
  readonly series: readonly string[];
  readonly chosen: CorpusSettings;
  /** The sets that the present settings draw, once they are known. */
  readonly drawn?: Sets;
}

const NearDuplicates = ({ settings, change }: CorpusSettings): ReactNode => (
  <Tick checked={!settings.nearDuplicates} onChange={(isOn) => change({ nearDuplicates: !isOn })}>
    {t(messages.nearDuplicates)}
  </Tick>
);

function Frozen({ sets, chosen }: { sets: Sets; chosen: CorpusSettings }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const answers = (
    <>
      <Button onClick={() => setAsking(false)}>{t(kit.cancel)}</Button>
      <Button look="danger" onClick={() => chosen.freeze(null)}>
        {t(messages.thaw)}
      </Button>
    </>
  );
  return (
    <>
      <Notice>{t(messages.frozen(sets.dev.length, sets.test.length))}</Notice>
      <NearDuplicates {...chosen} />
      <Inline>
        <Button onClick={() => download(`sets.${sets.languages.join('-')}.json`, JSON.stringify(sets))}>
          {t(messages.saveSets)}
        </Button>
        <Button onClick={() => setAsking(true)}>{t(messages.thaw)}…</Button>
      </Inline>
      {isAsking && (
        <Dialog title={t(messages.thawTitle)} onClose={() => setAsking(false)} actions={answers}>
          <p>{t(messages.thawWarning)}</p>
        </Dialog>
      )}
    </>
  );
}

function Drawing({ languages, series, chosen, drawn }: Props): ReactNode {
  const { settings, change, freeze } = chosen;
  const { heldSeries } = settings;
  const hold = (name: string, on: boolean): void =>
    change({ heldSeries: on ? [...heldSeries, name].sort() : heldSeries.filter((other) => other !== name) });
  return (
    <>
      <div className={styles.twoFields}>
        <Select
          label={t(messages.split)}
          value={settings.split}
          options={SPLITS.map((split) => [split, t(SPLIT_LABELS[split])])}
          onChange={(split) => change({ split })}
        />
        <CountField
          label={t(messages.size)}
          value={settings.size}
          usual={drawn && [...new Set([drawn.dev.length, drawn.test.length])].join(' / ')}
          max={50_000}
          onChange={(size) => change({ size })}
        />
        <CountField
          label={t(messages.minLength)}
          value={settings.minLength}
          usual={DEFAULTS.minLength}
          max={1000}
          onChange={(minLength = DEFAULTS.minLength) => change({ minLength })}
        />
        <CountField
          label={t(messages.seed)}
          value={settings.seed}
          usual={DEFAULTS.seed}
          max={999_999_999}
          onChange={(seed = DEFAULTS.seed) => change({ seed })}
        />
      </div>
      <div className={styles.stack}>
        <Tick checked={settings.checkedOnly} onChange={(checkedOnly) => change({ checkedOnly })}>
          {t(messages.checkedOnly)}
        </Tick>
        <NearDuplicates {...chosen} />
        <details>
          <summary>{t(messages.holdOut(heldSeries.length))}</summary>
          <small>{t(messages.holdOutHint)}</small>
          <div className={styles.series}>
            {/* One that has since been renamed stays listed, so that it can be let go. */}
            {[...new Set([...series, ...heldSeries])].map((name) => (
              <Tick key={name} checked={heldSeries.includes(name)} onChange={(on) => hold(name, on)}>
                {name}
              </Tick>
            ))}
          </div>
        </details>
      </div>
      <Inline>
        <Button disabled={!drawn?.test.length} onClick={() => drawn && freeze(drawn)}>
          {t(messages.freeze)}
        </Button>
        <FileButton
          look="quiet"
          accept=".json"
          onFiles={([file]) => loadSets(file, languages).then(freeze, notifyFailure)}
        >
          {t(messages.loadSets)}
        </FileButton>
        <small>{t(messages.freezeHint)}</small>
      </Inline>
    </>
  );
}

export function SetsForm(props: Props): ReactNode {
  const { frozen } = props.chosen;
  return frozen ? <Frozen sets={frozen} chosen={props.chosen} /> : <Drawing {...props} />;
}
