import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Round } from '../../review/round/round';
import { Button } from '../kit/Button';
import { t } from '../kit/locale';
import { notify } from '../kit/notices';
import { messages } from './messages';
import { changeRound } from './state/rounds';

export function TrashButton({ round }: { round: Round }): ReactNode {
  const [, navigate] = useLocation();
  function trash(): void {
    changeRound(round.id, { trashed: true });
    notify(messages.trashed, {
      action: { label: messages.undo, run: () => changeRound(round.id, { trashed: false }) },
    });
    navigate('/');
  }
  return (
    <Button look="danger" onClick={trash}>
      {t(messages.toTrash)}
    </Button>
  );
}
