import type { ReactNode } from 'react';
import { Button } from '../kit/Button';
import { t } from '../kit/locale';
import { useHashPath } from './address';
import { messages } from './messages';
import { SettingsDialog, useSettingsDialog } from './SettingsDialog';
import styles from './page.module.css';

const SCREENS = ['library', 'corpus', 'review', 'dictionary', 'team'] as const;

export function TopBar(): ReactNode {
  const [path] = useHashPath();
  const { isOpen } = useSettingsDialog();
  const current = SCREENS.find((screen) => path.startsWith(`/${screen}`)) ?? 'library';
  return (
    <header className={styles.top}>
      <strong>Awase</strong>
      <nav>
        {SCREENS.map((screen) => (
          <a
            key={screen}
            href={screen === 'library' ? '#/' : `#/${screen}`}
            aria-current={screen === current ? 'page' : undefined}
          >
            {t(messages[screen])}
          </a>
        ))}
      </nav>
      <Button look="quiet" onClick={() => useSettingsDialog.setState({ isOpen: true }, true)}>
        {t(messages.settings)}
      </Button>
      {isOpen && <SettingsDialog />}
    </header>
  );
}
