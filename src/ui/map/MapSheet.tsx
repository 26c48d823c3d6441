import type { ReactNode } from 'react';
import { Diary } from './Diary.tsx';
import { MapTable } from './MapTable.tsx';

export default function MapSheet(): ReactNode {
  return (
    <>
      <MapTable />
      <Diary />
    </>
  );
}
