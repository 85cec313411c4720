import type { ReactNode } from 'react';
import { Inline } from '../kit/Layout';
import { t } from '../kit/locale';
import { Page } from '../kit/Page';
import { useListings } from '../library/state/library';
import { messages } from '../shell/messages';
import { NameField } from '../shell/NameField';
import { Backups } from './Backups';
import { TeamProgress } from './TeamProgress';

export function Team(): ReactNode {
  return (
    <Page title={t(messages.team)}>
      <Inline>
        <NameField />
      </Inline>
      <Backups />
      <TeamProgress listings={useListings() ?? []} />
    </Page>
  );
}
