// Checks the built site, libraries included, against the `browserslist` of package.json.
import compat from 'eslint-plugin-compat';

// React and Recharts check that these exist before they use them.
const OPTIONAL = ['navigator.connection', 'Intl.Segmenter'];

export default [
  { ...compat.configs['flat/recommended'], settings: { lintAllEsApis: true, polyfills: OPTIONAL } },
];
