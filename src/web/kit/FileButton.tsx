import { useRef, type ReactNode } from 'react';
import { Button, type ButtonProps } from './Button';

interface Props extends ButtonProps {
  readonly onFiles: (files: File[]) => void;
  readonly accept?: string;
  readonly multiple?: boolean;
  readonly folder?: boolean;
  /** Also labels the hidden input. */
  readonly children: string;
}

export function FileButton({ onFiles, accept, multiple, folder, ...button }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        aria-label={button.children}
        {...{ accept, multiple, webkitdirectory: folder ? '' : undefined }}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Otherwise choosing the same file again would go unnoticed.
          target.value = '';
          if (files.length) onFiles(files);
        }}
      />
    </>
  );
}
