import type { ReactNode } from 'react';
import { say } from '../../app/locale';
import { Page } from '../kit/Page';
import { words } from '../shell/phrases';

export const Library = (): ReactNode => <Page title={say(words.library)}>{null}</Page>;
