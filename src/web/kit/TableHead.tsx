import type { ReactNode } from 'react';

export const TableHead = ({ headings }: { headings: readonly string[] }): ReactNode => (
  <thead>
    <tr>
      {headings.map((heading, at) => (
        <th key={at}>{heading}</th>
      ))}
    </tr>
  </thead>
);
