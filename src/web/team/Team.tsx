import type { ReactNode } from 'react';
import { Inline } from '../kit/Layout';
import { t } from '../kit/locale';
import { Page } from '../page/Page';
import { useListings } from '../listings/state/listings';
import { messages } from '../page/messages';
import { NameField } from '../people/NameField';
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
