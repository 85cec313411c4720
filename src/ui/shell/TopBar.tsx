import { useState, type ReactNode } from 'react';
import { say } from '../../app/locale';
import { Button } from '../kit/Button';
import { useHashPath } from './address';
import { words } from './phrases';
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
            {say(words[screen])}
          </a>
        ))}
      </nav>
      <Button look="quiet" onClick={() => setIsSetting(true)}>
        {say(words.settings)}
      </Button>
      {isSetting && <SettingsDialog onClose={() => setIsSetting(false)} />}
    </header>
  );
}
