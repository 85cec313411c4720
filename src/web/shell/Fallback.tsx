import { Component, type ReactNode } from 'react';
import { causeOf } from '../../base/errors';
import type { Message } from '../../base/message';
import { t } from '../kit/locale';
import { Notice } from '../kit/Notice';
import { Page } from '../page/Page';
import { messages } from './messages';

/** A screen that throws gives way to its cause, and the rest of the app, saving included, goes on. */
export class Fallback extends Component<{ children: ReactNode }, { cause?: Message }> {
  override state: { cause?: Message } = {};

  static getDerivedStateFromError = (error: unknown): { cause: Message } => ({ cause: causeOf(error) });

  override render(): ReactNode {
    if (!this.state.cause) return this.props.children;
    return (
      <Page title={t(messages.broken)}>
        <Notice tone="error">{t(this.state.cause)}</Notice>
      </Page>
    );
  }
}
