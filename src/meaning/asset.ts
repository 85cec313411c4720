import { Problem } from '../base/errors';
import type { Message } from '../base/message';

const NOT_LOADED: Message = {
  en: 'Awase could not load its language model. Check your connection, reload the page, and try again.',
  zh: 'Awase 无法加载语言模型。请检查网络连接，刷新页面后重试。',
  ja: 'Awase の言語モデルを読み込めませんでした。接続を確認し、ページを再読み込みしてからやり直してください。',
};

/** Node reads a file when it is first needed. A browser cannot, and must fetch it beforehand. */
const fileSystem = globalThis.process?.getBuiltinModule('node:fs');

/** A large file that ships with the program, and what is made of it once on each thread. */
export class Asset<Content> {
  private content?: Content;
  private fetching?: Promise<void>;

  constructor(
    private readonly url: URL,
    private readonly open: (bytes: Uint8Array) => Content,
  ) {}

  async load(): Promise<void> {
    if (this.content || fileSystem) return;
    await (this.fetching ??= this.fetch().finally(() => (this.fetching = undefined)));
  }

  get(): Content {
    if (!this.content && !fileSystem) throw new Error(`${this.url} is needed, but loadMeaning() has not finished.`);
    return (this.content ??= this.open(fileSystem.readFileSync(this.url)));
  }

  private async fetch(): Promise<void> {
    try {
      const response = await fetch(this.url);
      if (!response.ok) throw new Error(response.statusText);
      this.content = this.open(new Uint8Array(await response.arrayBuffer()));
    } catch {
      throw new Problem(NOT_LOADED);
    }
  }
}
