import type { MouseEvent, ReactNode } from 'react';
import { create } from 'zustand';
import { Boundary } from '../errors/Boundary.tsx';
import { lazyPart } from '../loading/lazy-parts.tsx';

export interface MenuItem {
  label: string;
  run: () => void;
  keys?: string;
  detail?: string;
  isDisabled?: boolean;
  isDangerous?: boolean;
  isChecked?: boolean;
  startsGroup?: boolean;
}

export interface MenuRequest {
  x: number;
  y: number;
  items: MenuItem[];
  /** Gives the focus back, before the picked item runs. */
  onClosed: () => void;
}

const MenuPopup = lazyPart(() => import('./MenuPopup.tsx'), { isOverlay: true });
const useMenu = create<{ request: MenuRequest | null; serial: number }>(() => ({ request: null, serial: 0 }));

export function openMenu(request: MenuRequest): void {
  useMenu.setState(({ serial }) => ({ request, serial: serial + 1 }));
}

function closeMenu(): void {
  useMenu.setState({ request: null });
}

/** The page's one menu. Radix loads when a menu is first opened. */
export function MenuHost(): ReactNode {
  const { request, serial } = useMenu();
  return (
    request && (
      <Boundary key={serial} onClose={closeMenu}>
        <MenuPopup {...request} onDismiss={closeMenu} />
      </Boundary>
    )
  );
}

interface MenuButtonProps {
  items: () => MenuItem[] | Promise<MenuItem[]>;
  children: ReactNode;
  label?: string;
  className?: string;
}

export function MenuButton({ items, children, label, className = 'icon' }: MenuButtonProps): ReactNode {
  const open = ({ currentTarget: button }: MouseEvent<HTMLElement>): void => {
    const { left, bottom } = button.getBoundingClientRect();
    void Promise.resolve(items()).then((listed) =>
      openMenu({ x: left, y: bottom, items: listed, onClosed: () => button.focus() }),
    );
  };
  return (
    <button
      type="button"
      className={className}
      aria-haspopup="menu"
      aria-label={label}
      title={label}
      onClick={open}
    >
      {children}
    </button>
  );
}
