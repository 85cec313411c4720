import type { ReactNode } from 'react';
import { useSummaries } from '../../app/library';
import { say } from '../../app/locale';
import { Inline } from '../kit/Layout';
import { Page } from '../kit/Page';
import { NameField } from '../shell/NameField';
import { words } from '../shell/phrases';
import { Backups } from './Backups';
import { TeamProgress } from './TeamProgress';

export function Team(): ReactNode {
  return (
    <Page title={say(words.team)}>
      <Inline>
        <NameField />
      </Inline>
      <Backups />
      <TeamProgress listings={useSummaries() ?? []} />
    </Page>
  );
}
