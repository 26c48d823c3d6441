import type { ReactNode } from 'react';
import { Boundaries } from '../errors/Boundary.tsx';
import { Diary } from './Diary.tsx';
import { EveningPanel } from './evening/EveningPanel.tsx';
import { MapTable } from './MapTable.tsx';

export default function MapSheet(): ReactNode {
  return (
    <Boundaries>
      <MapTable />
      <EveningPanel />
      <Diary />
    </Boundaries>
  );
}
