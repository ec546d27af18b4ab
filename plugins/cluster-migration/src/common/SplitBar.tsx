import styles from './SplitBar.module.css';

/**
 * A split: the new side's share from the left, the old side's after it, and a marker at the
 * desired weight. It is decorative, so the figure must stand beside it.
 */
export function SplitBar({
  value,
  desired,
}: {
  value: number;
  desired: number | null;
}) {
  return (
    <span className={styles.bar} aria-hidden>
      {value > 0 && <span className={styles.new} style={{ flexGrow: value }} />}
      {value < 100 && (
        <span className={styles.old} style={{ flexGrow: 100 - value }} />
      )}
      {desired !== null && (
        <span
          className={styles.marker}
          style={{
            marginLeft: `calc(${desired - 100}% - 1px)`,
            marginRight: `calc(${100 - desired}% - 1px)`,
          }}
        />
      )}
    </span>
  );
}
