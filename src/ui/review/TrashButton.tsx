import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { say } from '../../app/locale';
import { notify } from '../../app/notices';
import { changeRound } from '../../app/review/rounds';
import type { Round } from '../../review/round/round';
import { Button } from '../kit/Button';
import { words } from './phrases';

export function TrashButton({ round }: { round: Round }): ReactNode {
  const [, navigate] = useLocation();
  function trash(): void {
    changeRound(round.id, { trashed: true });
    notify(words.trashed, { action: { label: words.undo, run: () => changeRound(round.id, { trashed: false }) } });
    navigate('/');
  }
  return (
    <Button look="danger" onClick={trash}>
      {say(words.toTrash)}
    </Button>
  );
}
