import path from 'node:path';
import product from '../../../next.config.mjs';

export default { ...product, turbopack: { root: path.join(import.meta.dirname, '../../..') } };
