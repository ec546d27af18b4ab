import {
  createTranslationRef,
  type TranslationFunction,
  useTranslationRef,
} from '@backstage/core-plugin-api/alpha';
import { appMessages } from './app/messages';
import { callersMessages } from './callers/messages';
import { commonMessages } from './common/messages';
import { dashboardMessages } from './dashboard/messages';
import { entityMessages } from './entity/messages';
import { historyMessages } from './history/messages';
import { pageMessages } from './page/messages';
import { shiftMessages } from './shift/messages';

/**
 * The plugin's text, for a host to translate or reword.
 *
 * @public
 */
export const clusterMigrationTranslationRef = createTranslationRef({
  id: 'cluster-migration',
  messages: {
    ...commonMessages,
    app: appMessages,
    callers: callersMessages,
    dashboard: dashboardMessages,
    entity: entityMessages,
    history: historyMessages,
    page: pageMessages,
    shift: shiftMessages,
  },
});

/** The plugin's translation function. */
export type Translate = TranslationFunction<
  typeof clusterMigrationTranslationRef.T
>;

/** Gives the translation function for the user's language. */
export function useT(): Translate {
  return useTranslationRef(clusterMigrationTranslationRef).t;
}
