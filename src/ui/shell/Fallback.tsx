import { Component, type ReactNode } from 'react';
import { say } from '../../app/locale';
import { causeOf, type Phrase } from '../../model/phrase';
import { Notice } from '../kit/Notice';
import { Page } from '../kit/Page';
import { words } from './phrases';

/** A screen that throws gives way to its cause, and the rest of the app, saving included, goes on. */
export class Fallback extends Component<{ children: ReactNode }, { cause?: Phrase }> {
  override state: { cause?: Phrase } = {};

  static getDerivedStateFromError = (error: unknown): { cause: Phrase } => ({ cause: causeOf(error) });

  override render(): ReactNode {
    if (!this.state.cause) return this.props.children;
    return (
      <Page title={say(words.broken)}>
        <Notice tone="error">{say(this.state.cause)}</Notice>
      </Page>
    );
  }
}
