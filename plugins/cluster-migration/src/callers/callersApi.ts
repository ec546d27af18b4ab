import type {
  CallerList,
  Reminder,
  ReminderList,
  ReminderRequest,
} from '@cluster-migration/backstage-plugin-common';
import type { Http } from '../api/createHttp';
import { type AppAddress, appPath, environmentPath } from '../api/paths';

/** Narrows callers to those of one app, or to those that one team runs. */
export type CallerFilter = { app?: string; team?: string };

/** The requests about callers. */
export const callersApi = (http: Http) => ({
  getCallers: (environment: string, query: CallerFilter) =>
    http.get<CallerList>(`${environmentPath(environment)}/callers`, {
      query,
      longList: 'callers',
    }),
  getReminders: (environment: string) =>
    http.get<ReminderList>(`${environmentPath(environment)}/reminders`),
  remind: (address: AppAddress, body: ReminderRequest) =>
    http.post<Reminder>(`${appPath(address)}/reminders`, { body }),
});
