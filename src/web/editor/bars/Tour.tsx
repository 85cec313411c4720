import { memo, useEffect, useState, type ReactNode } from 'react';
import type { Message } from '../../../base/message';
import { Button } from '../../kit/Button';
import { t } from '../../kit/locale';
import { CommandButton } from '../CommandButton';
import type { CommandId } from '../commands';
import { useView } from '../state/view';
import styles from './bars.module.css';
import { messages } from './messages';

/** A step is over once one of its commands has run. */
const STEPS: readonly { readonly text: Message; readonly ids: readonly CommandId[] }[] = [
  {
    text: {
      en: 'The rows are already paired. Only those marked “?” need a look.',
      zh: '各行已自动配对，只需检查标有“?”的行。',
      ja: '行は自動で対応付け済みです。確認が必要なのは「?」の行だけです。',
    },
    ids: ['nextDoubtful'],
  },
  {
    text: {
      en: 'If the row is right, confirm it. If an alternative is better, take that.',
      zh: '正确就确认；其他方案更好，就采用它。',
      ja: '正しければ確定します。別の候補のほうがよければ採用します。',
    },
    ids: ['confirm', 'reading1'],
  },
  {
    text: {
      en: 'That leads to the next doubt. Where no alternative fits, mend the row yourself.',
      zh: '随后会跳到下一存疑行。没有合适的方案时，请自己修改。',
      ja: '次の要確認の行へ進みます。合う候補がなければ自分で直します。',
    },
    ids: ['merge', 'split', 'edit', 'drop'],
  },
  {
    text: {
      en: 'Every step is saved at once, and can be undone even after a reload.',
      zh: '每一步都会立即保存，刷新后也能撤销。',
      ja: '操作はすぐに保存され、再読み込みの後でも元に戻せます。',
    },
    ids: ['undo'],
  },
  {
    text: {
      en: 'When no doubts are left, export the pairs. Everything else is among the commands.',
      zh: '没有存疑行后即可导出句对。其余功能都在命令列表中。',
      ja: '要確認がなくなったらエクスポートします。ほかの機能はコマンド一覧にあります。',
    },
    ids: ['export', 'palette'],
  },
];

const endTour = (): void => useView.setState({ isTouring: false });

function Steps(): ReactNode {
  const [step, setStep] = useState(0);
  const { text, ids } = STEPS[step];
  const advance = () => (step + 1 < STEPS.length ? setStep(step + 1) : endTour());
  useEffect(() =>
    useView.subscribe(({ lastCommand }, before) => {
      if (lastCommand !== before.lastCommand && ids.some((id) => id === lastCommand)) advance();
    }),
  );
  return (
    <section aria-label={t(messages.tour)} className={styles.prompt} onMouseDown={(event) => event.preventDefault()}>
      <span role="status">
        <b>
          {t(messages.tour)} {step + 1}/{STEPS.length}
        </b>{' '}
        {t(text)}
      </span>
      {ids.map((id) => (
        <CommandButton key={id} id={id} className={styles.hint} />
      ))}
      <Button look="quiet" onClick={advance}>
        {t(messages.skipStep)}
      </Button>
      <Button look="quiet" onClick={endTour}>
        {t(messages.endTour)}
      </Button>
    </section>
  );
}

export const Tour = memo(function Tour(): ReactNode {
  return useView((view) => view.isTouring) && <Steps />;
});
