import { Check } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { Fragment, type ReactNode, useRef } from 'react';
import { t } from '../../i18n/words.ts';
import type { MenuItem, MenuRequest } from './menu.tsx';

export default function MenuPopup({
  x,
  y,
  items,
  onClosed,
  onDismiss,
}: MenuRequest & { onDismiss: () => void }): ReactNode {
  const picked = useRef<MenuItem>(null);
  const isClickAway = useRef(false);
  const hasChecks = items.some(({ isChecked }) => isChecked);
  return (
    <DropdownMenu.Root open modal={false} onOpenChange={onDismiss}>
      <DropdownMenu.Trigger
        className="menu-anchor"
        style={{ left: x, top: y }}
        tabIndex={-1}
        aria-label={t('menu')}
      />
      <DropdownMenu.Content
        className="menu"
        align="start"
        collisionPadding={8}
        loop
        onInteractOutside={() => void (isClickAway.current = true)}
        onCloseAutoFocus={(event) => {
          event.preventDefault();
          if (!isClickAway.current) onClosed();
          picked.current?.run();
        }}
      >
        {items.map((item, index) => (
          <Fragment key={index}>
            {item.startsGroup && index > 0 && <DropdownMenu.Separator />}
            <DropdownMenu.Item
              className={item.isDangerous ? 'dangerous' : ''}
              disabled={item.isDisabled}
              aria-current={item.isChecked}
              onSelect={() => void (picked.current = item)}
            >
              {hasChecks && <Check className={item.isChecked ? '' : 'unseen'} />}
              <span>{item.label}</span>
              {item.detail && <small>{item.detail}</small>}
              {item.keys && <small aria-hidden>{item.keys}</small>}
            </DropdownMenu.Item>
          </Fragment>
        ))}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}
