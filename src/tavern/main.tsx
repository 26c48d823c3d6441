import { createRoot } from 'react-dom/client';
import { startLanguage } from '../shell/language.ts';
import '../shell/theme.css';
import './tavern.css';
import { Tavern } from './Tavern.tsx';

startLanguage();
createRoot(document.getElementById('app')!).render(<Tavern />);
