import type { ReactNode } from 'react';
import { createTranslator } from '../../i18n/translator.ts';
import { t } from '../../i18n/all-words.ts';
import { keyWords } from '../../i18n/words/keys.ts';
import { Dialog } from '../overlays/dialog.tsx';

const say = createTranslator(keyWords);

export default function KeysDialog(): ReactNode {
  return (
    <Dialog title={t('keys')}>
      <table>
        <tbody>
          {(Object.keys(keyWords) as (keyof typeof keyWords)[]).map((keys) => (
            <tr key={keys}>
              <th scope="row">
                <kbd>{keys}</kbd>
              </th>
              <td>{say(keys)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
