import { createRoot } from 'react-dom/client';
import { startLanguage } from '../i18n/language.ts';
import './styles/theme.css';
import { App } from './App.tsx';
import { keepPressesSingle } from './inputs/one-press.ts';
import { startBrowser } from './startup/browser.ts';
import './styles/common.css';
import './styles/frame.css';
import './styles/grid.css';
import './styles/forms.css';
import './styles/sheets.css';
import './styles/variants.css';
import './styles/results.css';

startLanguage();
keepPressesSingle();
startBrowser();
// React has drawn the part after all, so this is no error of the page.
createRoot(document.getElementById('app')!, { onRecoverableError: console.warn }).render(<App />);
