import { Box, TablePagination } from '@backstage/ui';
import type { ReactNode } from 'react';
import { useT } from '../translation';
import card from './Card.module.css';
import { formatCount } from './format';
import styles from './Table.module.css';
import { useUrlState } from './useUrlState';

const PAGE_SIZE = 30;

/** A card that shows one page of any number of rows. The page is kept in the URL. */
export function Paged<Row>({
  rows,
  children,
}: {
  rows: Row[];
  children: (page: Row[]) => ReactNode;
}) {
  const t = useT();
  const [params, update] = useUrlState();
  const pages = Math.ceil(rows.length / PAGE_SIZE);
  const page = Math.max(
    1,
    Math.min(pages, Math.trunc(Number(params.get('page'))) || 1),
  );
  const offset = (page - 1) * PAGE_SIZE;
  const shown = rows.slice(offset, offset + PAGE_SIZE);
  const turnTo = (number: number) =>
    update({ page: number > 1 && String(number) });

  return (
    <Box bg="neutral" className={card.card}>
      <div className={styles.scroller}>{children(shown)}</div>
      {pages > 1 && (
        <div className={styles.pagination}>
          <TablePagination
            pageSize={PAGE_SIZE}
            pageSizeOptions={[]}
            offset={offset}
            totalCount={rows.length}
            hasPreviousPage={page > 1}
            hasNextPage={page < pages}
            onPreviousPage={() => turnTo(page - 1)}
            onNextPage={() => turnTo(page + 1)}
            getLabel={() =>
              t('pagination', {
                first: formatCount(offset + 1),
                last: formatCount(offset + shown.length),
                total: formatCount(rows.length),
              })
            }
          />
        </div>
      )}
    </Box>
  );
}
