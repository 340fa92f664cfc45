import { isDeepStrictEqual } from 'node:util';
import type { Phrase } from '../../shared/phrase';
import type { Notice } from '../../shared/view';

/** Messages that stay in the window until the player dismisses them. */
export class Notices {
  list: Notice[] = [];
  /** Some notices come before there is a window to show them in. */
  onChange = (): void => {};
  private lastId = 0;

  add(...sentences: Phrase[]): void {
    if (this.list.some((notice) => isDeepStrictEqual(notice.sentences, sentences))) return;
    this.list = [...this.list, { id: ++this.lastId, sentences }];
    this.onChange();
  }

  /** Takes back those that begin with this sentence, since it is no longer true. */
  withdraw(code: Phrase['code']): void {
    this.list = this.list.filter(({ sentences }) => sentences[0]?.code !== code);
    this.onChange();
  }

  dismiss(id: number): void {
    this.list = this.list.filter((notice) => notice.id !== id);
    this.onChange();
  }
}
