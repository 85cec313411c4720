import type { ComponentProps, ReactNode } from 'react';
import type { Search } from '../../../editing/correct';
import type { Pair } from '../../../model/pair';
import { languageName } from '../../kit/language-name';
import { Field, Inline } from '../../kit/Layout';
import { t } from '../../kit/locale';
import { messages } from './messages';

interface Props {
  readonly languages: Pair<string>;
  readonly search: Search;
  readonly onSearch: (search: Search) => void;
  /** Of the field that holds the new text. */
  readonly put: ComponentProps<'input'>;
  /** Further fields. */
  readonly children?: ReactNode;
}

export const ReplaceFields = ({ languages, search, onSearch, put, children }: Props): ReactNode => (
  <Inline>
    <Field label={t(messages.find)}>
      <input
        data-autofocus
        value={search.find}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => onSearch({ ...search, find: target.value })}
      />
    </Field>
    <Field label={t(messages.put)}>
      <input {...put} />
    </Field>
    <Field label={t(messages.column)}>
      <select
        value={search.languages.join()}
        onChange={({ target }) => onSearch({ ...search, languages: target.value.split(',') })}
      >
        <option value={languages.join()}>{t(messages.both)}</option>
        {[...new Set(languages)].map((language) => (
          <option key={language} value={language}>
            {languageName(language)}
          </option>
        ))}
      </select>
    </Field>
    {children}
  </Inline>
);
