import { useState, type ReactNode } from 'react';
import { Button } from '../kit/Button';
import { t } from '../kit/locale';
import { useHashPath } from './address';
import { messages } from './messages';
import { SettingsDialog } from './SettingsDialog';
import styles from './shell.module.css';

const SCREENS = ['library', 'corpus', 'review', 'dictionary', 'team'] as const;

export function TopBar(): ReactNode {
  const [path] = useHashPath();
  const [isSetting, setIsSetting] = useState(false);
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
      <Button look="quiet" onClick={() => setIsSetting(true)}>
        {t(messages.settings)}
      </Button>
      {isSetting && <SettingsDialog onClose={() => setIsSetting(false)} />}
    </header>
  );
}
