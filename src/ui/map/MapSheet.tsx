import type { ReactNode } from 'react';
import { Diary } from './Diary.tsx';
import { EveningPanel } from './evening/EveningPanel.tsx';
import { MapTable } from './MapTable.tsx';

export default function MapSheet(): ReactNode {
  return (
    <>
      <MapTable />
      <EveningPanel />
      <Diary />
    </>
  );
}
