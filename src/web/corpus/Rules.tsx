import { useState, type FormEvent, type ReactNode } from 'react';
import { isEqual } from '../../base/equal';
import { causeOf } from '../../base/errors';
import { formatCount, type Message } from '../../base/message';
import { STEP_NAMES } from '../../corpus/build/messages';
import type { Rule } from '../../corpus/settings';
import { compilePattern } from '../../corpus/text/rules';
import type { Pair } from '../../model/pair';
import { Select } from '../export/Choices';
import { Button } from '../kit/Button';
import { languageName } from '../kit/language-name';
import { Field, Inline } from '../kit/Layout';
import { t } from '../kit/locale';
import { Notice } from '../kit/Notice';
import styles from './corpus.module.css';
import { messages } from './messages';
import { PairList } from './PairList';
import type { CorpusSettings } from './state/settings';
import type { Survey } from './state/survey';

interface Props {
  readonly languages: Pair<string>;
  readonly survey: Survey;
  readonly chosen: CorpusSettings;
}

const NEW_RULE: Rule = { pattern: '' };

function RuleForm({ languages, onAdd }: { languages: Pair<string>; onAdd: (rule: Rule) => void }): ReactNode {
  const [rule, setRule] = useState(NEW_RULE);
  const [fault, setFault] = useState<Message>();
  function change(changed: Partial<Rule>): void {
    setRule({ ...rule, ...changed });
    setFault(undefined);
  }
  function add(event: FormEvent): void {
    event.preventDefault();
    try {
      compilePattern(rule.pattern);
    } catch (error) {
      return setFault(causeOf(error));
    }
    onAdd(rule);
    change({ pattern: '' });
  }
  const isReplacing = rule.replacement !== undefined;
  return (
    <>
      <form className={styles.fields} onSubmit={add}>
        <Select
          label={t(messages.ruleAction)}
          value={isReplacing}
          options={[
            [false, t(messages.dropPair)],
            [true, t(messages.replaceText)],
          ]}
          onChange={(replaces) => change({ replacement: replaces ? '' : undefined })}
        />
        <Select
          label={t(messages.ruleSide)}
          value={rule.language}
          options={[
            [undefined, t(messages.eitherSide)],
            ...languages.map((code) => [code, languageName(code)] as const),
          ]}
          onChange={(language) => change({ language })}
        />
        <Field label={t(messages.pattern)}>
          <input required value={rule.pattern} onChange={({ target }) => change({ pattern: target.value })} />
        </Field>
        {isReplacing && (
          <Field label={t(messages.replacement)}>
            <input value={rule.replacement} onChange={({ target }) => change({ replacement: target.value })} />
          </Field>
        )}
        <Button look="primary" type="submit">
          {t(messages.addRule)}
        </Button>
      </form>
      {fault && <Notice tone="warning">{t(fault)}</Notice>}
    </>
  );
}

const describe = ({ pattern, replacement }: Rule): string =>
  t(replacement === undefined ? messages.dropRule(pattern) : messages.replaceRule(pattern, replacement));

/** Rules change nothing that is stored, so adding one is its preview. */
export function Rules({ languages, survey, chosen: { settings, change } }: Props): ReactNode {
  const { rules } = settings;
  const [picked, pick] = useState<Rule>();
  const pickedAt = rules.findLastIndex((rule) => isEqual(rule, picked));
  const shown = pickedAt < 0 ? rules.length - 1 : pickedAt;
  const findings = survey.isCurrent ? survey.result?.stats.rules : undefined;
  const finding = findings?.[shown];
  function add(rule: Rule): void {
    change({ rules: [...rules, rule] });
    pick(rule);
  }
  return (
    <>
      <p>{t(messages.rulesHint)}</p>
      <RuleForm languages={languages} onAdd={add} />
      {rules.length > 0 && (
        <>
          <nav aria-label={t(STEP_NAMES.rules)} className={styles.list}>
            {rules.map((rule, at) => (
              <button key={at} type="button" aria-current={at === shown || undefined} onClick={() => pick(rule)}>
                <span>{describe(rule)}</span> {rule.language && <small>{languageName(rule.language)}</small>}{' '}
                <b>{findings ? formatCount(findings[at].flagged) : '–'}</b>
              </button>
            ))}
          </nav>
          <Inline>
            <Button onClick={() => change({ rules: rules.toSpliced(shown, 1) })}>{t(messages.removeRule)}</Button>
            <span role="status">
              {finding && t(messages.ruleCounts(finding.flagged - finding.removed, finding.removed))}
            </span>
          </Inline>
          {finding && (
            <PairList
              key={shown}
              label={t(messages.examples)}
              languages={languages}
              pairs={finding.examples}
              total={finding.flagged}
            />
          )}
        </>
      )}
    </>
  );
}
