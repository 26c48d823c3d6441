import type { ReactNode } from 'react';
import { Boundaries } from '../errors/Boundary.tsx';
import { Diary } from './Diary.tsx';
import { MapTable } from './MapTable.tsx';

export default function MapSheet(): ReactNode {
  return (
    <Boundaries>
      <MapTable />
      <Diary />
    </Boundaries>
  );
}
