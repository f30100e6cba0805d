// Prisma Studio's page, as `bookdate studio` serves it.
import { createStudioBFFClient } from '@prisma/studio-core/data/bff';
import { createPostgresAdapter } from '@prisma/studio-core/data/postgres-core';
import { Studio } from '@prisma/studio-core/ui';
import '@prisma/studio-core/ui/index.css';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';

const adapter = createPostgresAdapter({ executor: createStudioBFFClient({ url: '/bff' }) });
createRoot(document.getElementById('root')!).render(createElement(Studio, { adapter }));
