import '@backstage/cli/asset-types';
import '@backstage/ui/css/styles.css';
import '@fontsource-variable/inter/wght.css';
import { createRoot } from 'react-dom/client';
import { app } from './app';
import './theme.css';

createRoot(document.getElementById('root')!).render(app.createRoot());
