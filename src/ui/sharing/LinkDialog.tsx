import { type ReactNode, useState } from 'react';
import { t } from '../../i18n/all-words.ts';
import { linkIn } from '../../io/link-text.ts';
import { openLinkInstead } from '../files/files.ts';
import { Dialog } from '../overlays/dialog.tsx';

/** For a phone, which can paste only into a field. */
export default function LinkDialog(): ReactNode {
  const [text, setText] = useState('');
  const link = linkIn(text);
  return (
    <Dialog title={t('link.title')}>
      <textarea
        data-first
        rows={4}
        aria-label={t('link.paste')}
        placeholder={t('link.paste')}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {text.trim() && !link && (
        <p className="message error" role="alert">
          {t('link.none')}
        </p>
      )}
      <footer>
        <button type="button" className="primary" disabled={!link} onClick={() => openLinkInstead(link!)}>
          {t('link.open')}
        </button>
      </footer>
    </Dialog>
  );
}
