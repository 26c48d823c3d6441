import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

export function Warning({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="message warning">
      <TriangleAlert /> {children}
    </p>
  );
}
