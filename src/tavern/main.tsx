import { createRoot } from 'react-dom/client';
import { startLanguage } from '../i18n/language.ts';
import '../ui/styles/theme.css';
import './tavern.css';
import { Tavern } from './Tavern.tsx';

startLanguage();
createRoot(document.getElementById('app')!).render(<Tavern />);
