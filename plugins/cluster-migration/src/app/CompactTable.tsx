import type { ReactNode } from 'react';
import styles from './CompactTable.module.css';

interface CompactTableProps {
  label: string;
  columns: string[];
  /** The first cell of a row names it. */
  rows: { key: string; cells: ReactNode[] }[];
  /** Whether the columns after the first hold figures, which line up on the right. */
  numeric?: boolean;
}

/** A small table inside a section. */
export function CompactTable({
  label,
  columns,
  rows,
  numeric,
}: CompactTableProps) {
  return (
    <table className={styles.table} aria-label={label} data-numeric={numeric}>
      <thead>
        <tr>
          {columns.map(column => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, cells: [name, ...rest] }) => (
          <tr key={key}>
            <th scope="row">{name}</th>
            {rest.map((cell, index) => (
              <td key={index}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
