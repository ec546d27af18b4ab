import { useViewerQuery } from '../data/queries';
import { useT } from '../translation';

const NONE: string[] = [];

/** The viewer's teams and, if there are none, why a filter by them finds nothing. */
export function useMyTeams(): { teams: string[]; whyNone?: string } {
  const t = useT();
  const { data, errorUpdateCount } = useViewerQuery();

  if (!data) {
    return {
      teams: NONE,
      whyNone: t(
        errorUpdateCount > 0 ? 'filter.viewerFailed' : 'query.loading',
      ),
    };
  }
  return {
    teams: data.teams,
    whyNone: data.teams.length === 0 ? t('filter.noTeams') : undefined,
  };
}
